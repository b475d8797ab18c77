<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import X from '@lucide/svelte/icons/x';
  import { connect } from '../../../../resources/texts/connect.ts';
  import type { ConnectionFields } from '../../bridge/channels.ts';
  import { t } from '../../state/wording.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { drafts } from './drafts.svelte.ts';
  import { remembered } from './remembered.svelte.ts';

  void remembered.load();

  const nameOf = ({ kind, user, hosts = '', ssh }: ConnectionFields) =>
    `${kind}://${user ? `${user}@` : ''}${hosts}${ssh ? ` (${ssh})` : ''}`;
</script>

{#if remembered.connections?.length}
  <div class="wrap" role="group" aria-label={t(connect.remembered)}>
    <span class="muted">{t(connect.remembered)}</span>
    {#each remembered.connections as connection (connection)}
      {const name = $derived(nameOf(connection.fields))}
      <span class="pair">
        <button
          class="button"
          onclick={() => {
            drafts.recall(connection);
          }}
        >
          <KeyRound />{name}
        </button>
        <IconButton
          icon={X}
          label={t(connect.forget, { name })}
          onclick={() => remembered.forget(connection.fields)}
        />
      </span>
    {/each}
  </div>
{/if}

<style>
  .pair {
    display: inline-flex;
  }
</style>
