<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lock from '@lucide/svelte/icons/lock';
  import { connect } from '../../../../resources/texts/connect.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { watch } from './watch.svelte.ts';

  const connections = query('connections', () => ({}));
  const list = $derived(connections.value ?? []);
</script>

{#if list.length > 0}
  <a href={href('connect')} title={list.map(({ store, server }) => `${store} ${server.text}`).join('\n')}>
    <span class="inline state">
      <Lock />{t(connect.readOnly)}
      {#if watch.running}<Eye />{t(connect.watching)}{/if}
    </span>
    <span class="clip">{list.map(({ server }) => server.text).join(' · ')}</span>
  </a>
{/if}

<style>
  a {
    display: grid;
    flex: none;
    max-width: 16vw;
    padding: 3px 10px;
    border-radius: var(--radius);
    background: var(--hover);
    color: inherit;
    font-size: var(--small);
    line-height: 1.35;
    text-decoration: none;
  }
  .state {
    gap: 4px;
    color: var(--good);
    font-weight: 600;
    white-space: nowrap;
  }
  .state :global(svg) {
    width: 12px;
    height: 12px;
  }
</style>
