<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { common } from '../../../../resources/texts/common.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Picker from '../../ui/Picker.svelte';
  import PersonChooser from './PersonChooser.svelte';

  const { user, address }: { user: number | undefined; address: (user: number) => string } = $props();
  let open = $state(false);
  const named = query('suggest', () =>
    user === undefined ? null : { text: `user-${String(user)}`, kinds: ['user'] },
  );
  const name = $derived(named.value?.[0]?.value);
</script>

<div class="inline">
  <Picker bind:open label={t(common.user)}>
    {#snippet trigger()}
      {t(common.user)}{#if name}: <strong class="clip">{name.text}</strong><span class="note">
          {name.note}
        </span>{/if}
      <ChevronDown />
    {/snippet}
    <PersonChooser {address} onchosen={() => (open = false)} />
  </Picker>
</div>

<style>
  strong {
    max-width: 160px;
  }
</style>
