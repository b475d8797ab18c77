<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Save from '@lucide/svelte/icons/save';
  import Search from '@lucide/svelte/icons/search';
  import icon from '../../../resources/icon.svg';
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import ConnectionMark from '../screens/connect/ConnectionMark.svelte';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { noteDraft } from '../state/note-draft.svelte.ts';
  import { standing } from '../state/standing.svelte.ts';
  import { t } from '../state/wording.ts';
  import CaseHeading from './CaseHeading.svelte';
  import History from './History.svelte';
  import Preferences from './Preferences.svelte';

  const summary = $derived(currentCase.summary);
</script>

<header class="inline">
  <img src={icon} alt="" width="26" height="26" />
  <History />
  {#if summary}
    <CaseHeading {summary} />
    <ConnectionMark />
  {:else}
    <strong>Session Loupe</strong><span class="muted">{t(shell.noCase)}</span>
  {/if}
  <button class="button push" onclick={() => (dialogs.finder = true)}>
    <Search />{t(shell.find)} <kbd>Ctrl+K</kbd>
  </button>
  {#if summary}
    <button
      class="button"
      title={standing.downloaded ? t(shell.downloadedHint) : undefined}
      disabled={currentCase.saving}
      onclick={() => currentCase.save()}
    >
      {#if summary.saved && noteDraft.isBlank}<Check />{t(shell.saved)}{:else}<Save />{t(
          standing.downloaded ? shell.saveAgain : common.save,
        )}{/if}
    </button>
  {/if}
  <Preferences />
</header>

<style>
  header {
    grid-column: 1 / -1;
    padding-right: 10px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  img {
    margin: 0 14px 0 27px;
  }
  strong {
    margin: 0 8px;
    font-size: 14px;
  }
  @media (width < 1100px) {
    kbd {
      display: none;
    }
  }
</style>
