<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import SourceNotices from './SourceNotices.svelte';

  const groups = [
    ['partial', 'warning'],
    ['unused', 'info'],
  ] as const;
  /** The rest are in the list of sources. */
  const mostProblems = 3;
  const troubled = (state: string) =>
    currentCase.summary?.sources.filter(
      (source) => source.state === state && (state === 'partial' || source.problem),
    ) ?? [];
</script>

{#each groups as [state, severity] (state)}
  {const sources = $derived(troubled(state))}
  {#if sources.length > 0}
    <Notice {severity} title={t(overview[state])}>
      {#each sources.slice(0, mostProblems) as { name, problem }, index (index)}
        {#if problem}<ProblemFacts problem={{ file: name, ...problem }} />{/if}
      {/each}
    </Notice>
  {/if}
{/each}
<SourceNotices />
{#each currentCase.summary?.notices ?? [] as phrase, index (index)}
  <Notice severity="info"><p><Sentence {phrase} /></p></Notice>
{/each}
