<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { open } from '../../../resources/texts/open.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import type { Disclosed, SourceSummary } from '../../engine/api/protocol.ts';
  import { currentCase, type Opening } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { t, wordCount, wordSize } from '../state/wording.ts';
  import Badge from '../ui/Badge.svelte';
  import ParametersActions from './ParametersActions.svelte';
  import ProblemFacts from '../ui/ProblemFacts.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import ReadAgain from '../ui/ReadAgain.svelte';

  const { sources }: { sources: Disclosed<SourceSummary>[] } = $props();
  const counts = ['read', 'loaded', 'skipped', 'rejected'] as const;
  const MAX_UNUSED = 100;
  const unused = $derived(sources.filter(({ state }) => state === 'unused'));
  const listed = $derived([
    ...sources.filter(({ state }) => state !== 'unused'),
    ...unused.slice(0, MAX_UNUSED),
  ]);
  const hidden = $derived(sources.length - listed.length);

  /** The other formats are called after the tools that write them. */
  function formatOf({ format, live }: Disclosed<SourceSummary>) {
    if (live) return t(shell.liveFormat);
    return format === 'site'
      ? t(shell.siteFormat)
      : format === 'parameters'
        ? t(shell.parametersFormat)
        : format;
  }
</script>

<table aria-label={t(shell.sources)}>
  <thead>
    <tr>
      <th>{t(shell.sourceName)}</th><th>{t(common.format)}</th><th class="number">{t(common.size)}</th>
      {#each counts as count (count)}<th class="number">{t(shell[count])}</th>{/each}
      <th>{t(common.state)}</th>
    </tr>
  </thead>
  <tbody>
    {#each listed as source, index (index)}
      <tr>
        <th scope="row" class="code">{source.name}</th>
        <td>{[formatOf(source), source.compression].filter(Boolean).join(' + ')}</td>
        <td class="number">{source.size === null ? '' : wordSize(source.size)}</td>
        {#each counts as count (count)}<td class="number">
            {source.state === 'unused' ? '' : wordCount(source[count])}
          </td>{/each}
        <td>
          {#if source.state === 'partial'}<Badge severity="warning" label={t(shell.partial)} />{:else}{t(
              shell[source.state],
            )}{/if}
          {#if source.format === 'parameters' && source.state !== 'unused'}<ParametersActions />{/if}
        </td>
      </tr>
      {#if source.context.length > 0 || source.notices.length > 0 || source.problem}
        <tr>
          <td colspan="8" class="more">
            <p class="note">
              {source.context
                .map(({ table, rows, complete }) =>
                  t(shell.contextTable, { table, rows, complete: String(complete) }),
                )
                .join(' · ')}
            </p>
            {#each source.notices as notice, at (at)}<p><Sentence phrase={notice} /></p>{/each}
            {#if source.problem}<ProblemFacts problem={source.problem} />
              <ReadAgain
                problem={source.problem}
                order={source.live ? undefined : currentCase.opened}
                onchoose={(opening: Opening) => {
                  dialogs.caseDetails = false;
                  void currentCase.open(opening);
                }}
              />
            {/if}
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>
{#if hidden > 0}<p class="note">{t(open.moreUnused, { count: hidden })}</p>{/if}

<style>
  .more {
    height: auto;
    padding-top: 0;
    border: 0;
  }
</style>
