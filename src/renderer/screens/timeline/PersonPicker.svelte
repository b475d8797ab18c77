<script lang="ts">
  import { Popover } from 'bits-ui';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { common } from '../../../../resources/texts/common.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import PersonChooser from './PersonChooser.svelte';

  const { user, address }: { user: number | undefined; address: (user: number) => string } = $props();
  let open = $state(false);
  const named = query('suggest', () =>
    user === undefined ? null : { text: `user-${String(user)}`, kinds: ['user'] },
  );
  const name = $derived(named.value?.[0]?.value);
</script>

<div>
  <Popover.Root bind:open>
    <Popover.Trigger class="button">
      {t(common.user)}{#if name}: <strong class="clip">{name.text}</strong><span class="note">
          {name.note}
        </span>{/if}
      <ChevronDown />
    </Popover.Trigger>
    <Popover.Content
      class="floating picker"
      role="dialog"
      aria-label={t(common.user)}
      align="start"
      sideOffset={4}
      collisionPadding={8}
    >
      <PersonChooser {address} onchosen={() => (open = false)} />
    </Popover.Content>
  </Popover.Root>
</div>

<style>
  div {
    display: flex;
  }
  strong {
    max-width: 160px;
  }
  div :global(.picker) {
    width: 360px;
    padding: 8px;
  }
</style>
