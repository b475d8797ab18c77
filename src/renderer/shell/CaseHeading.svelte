<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { shell } from '../../../resources/texts/shell.ts';
  import type { CaseSummary, Disclosed } from '../../engine/api/protocol.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { phraseText, t } from '../state/wording.ts';
  import Badge from '../ui/Badge.svelte';

  const { summary }: { summary: Disclosed<CaseSummary> } = $props();
  /** In characters. The rest are counted, and the dialog lists them all. */
  const room = 64;
  const names = $derived(summary.sources.filter(({ state }) => state !== 'unused').map(({ name }) => name));
  const named = $derived(
    names.filter((_, at) => at === 0 || names.slice(0, at + 1).join(' · ').length <= room),
  );
  const sources = $derived(named.join(' · '));
</script>

<button aria-haspopup="dialog" title={t(shell.caseDetails)} onclick={() => (dialogs.caseDetails = true)}>
  <span class="unseen">{t(shell.caseDetails)}</span>
  <span class="pair name">
    <strong class="clip" title={summary.name}>{summary.name}</strong>
    {#if names.join() !== summary.name}
      <span class="note sources" title={names.join('\n')}>
        <span class="clip">{sources}</span>
        {#if names.length > named.length}{t(shell.moreSources, { count: names.length - named.length })}{/if}
      </span>
    {/if}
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
    gap: 10px;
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
  }
  .sources {
    display: flex;
    gap: 6px;
    min-width: 0;
    white-space: nowrap;
  }
  .setting {
    padding-left: 10px;
    border-left: 1px solid var(--line);
  }
  /* Shrinking by any fraction of a pixel would cut a setting's last characters. */
  @media (width >= 1200px) {
    .setting {
      flex: none;
    }
  }
  .assumed {
    color: var(--warning);
    font-weight: 600;
  }
</style>
