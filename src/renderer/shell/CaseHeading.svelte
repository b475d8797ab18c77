<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { shell } from '../../../resources/texts/shell.ts';
  import type { CaseSummary, Disclosed } from '../../engine/api/protocol.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { phraseText, t } from '../state/wording.ts';
  import Badge from '../ui/Badge.svelte';

  const { summary }: { summary: Disclosed<CaseSummary> } = $props();
  const sources = $derived(
    summary.sources
      .filter(({ state }) => state !== 'unused')
      .map(({ name }) => name)
      .join(' · '),
  );
</script>

<button aria-haspopup="dialog" title={t(shell.caseDetails)} onclick={() => (dialogs.caseDetails = true)}>
  <span class="unseen">{t(shell.caseDetails)}</span>
  <span class="pair name">
    <strong class="clip">{summary.name}</strong>
    {#if sources !== summary.name}<span class="note clip">{sources}</span>{/if}
  </span>
  {#if summary.partial}<Badge severity="warning" label={t(shell.partial)} />{/if}
  {#each summary.settings.filter(({ headline }) => headline) as setting (setting.name)}
    <span class="pair setting">
      <span class="note clip">
        {phraseText(setting.label)}
        {#if setting.origin === 'default'}<span class="assumed">
            · {t(shell.assumed)}
          </span>{:else if setting.origin === 'inferred'}· {t(shell.inferredMark)}{/if}
      </span>
      <span class="clip">{phraseText(setting.display)}</span>
    </span>
  {/each}
  <ChevronDown />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    min-width: 0;
    height: 42px;
    padding: 0 8px;
    border-radius: var(--radius);
    line-height: 1.35;
  }
  button:hover {
    background: var(--hover);
  }
  .pair {
    display: grid;
    min-width: 0;
  }
  /* The name gives way before the settings do. */
  .name {
    flex-shrink: 1000;
    min-width: 96px;
    max-width: 24vw;
  }
  .setting {
    padding-left: 14px;
    border-left: 1px solid var(--line);
  }
  .assumed {
    color: var(--warning);
    font-weight: 600;
  }
</style>
