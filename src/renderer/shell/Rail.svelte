<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import { screens } from '../screens/index.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';
  import { addressOf, isAvailable, keyOf } from './navigation.ts';
</script>

<nav aria-label={t(shell.screens)}>
  {#each screens as screen (screen.id)}
    {#if isAvailable(screen)}
      <a
        class="item"
        href={addressOf(screen)}
        title="Alt+{keyOf(screen)}"
        aria-keyshortcuts="Alt+{keyOf(screen)}"
        aria-current={router.screen === screen.id ? 'page' : undefined}
      >
        <screen.icon />{t(screen.title)}
      </a>
    {:else}
      <span
        class="item"
        role="link"
        aria-disabled="true"
        title={t(currentCase.summary ? shell.notOffered : shell.noCase)}
      >
        <screen.icon />{t(screen.title)}
      </span>
    {/if}
  {/each}
  <button
    class="item"
    aria-label={t(common.shortcuts)}
    title={t(common.shortcuts)}
    onclick={() => (dialogs.shortcuts = true)}
  >
    <Keyboard />
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 8px 4px;
    overflow-y: auto;
    scrollbar-width: thin;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  .item {
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 9px 0 6px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 11px;
    text-align: center;
    text-decoration: none;
  }
  .item > :global(svg) {
    width: 19px;
    height: 19px;
    stroke-width: 1.7;
  }
  a:hover,
  button:hover {
    background: var(--hover);
  }
  .item[aria-current] {
    background: var(--selected);
    color: var(--accent);
  }
  [aria-disabled] {
    opacity: 0.45;
  }
  button {
    margin-top: auto;
  }
  /* As on a laptop at 150%. */
  @media (height < 640px) {
    .item {
      gap: 0;
      padding: 3px 0 1px;
    }
  }
</style>
