<script lang="ts">
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase, type Opening } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';
  import ReadAgain from '../../ui/ReadAgain.svelte';

  const problem = $derived(currentCase.refusal);
</script>

{#if problem}
  <Notice severity="error" title={t(open.refused)}>
    <ProblemFacts {problem} />
    <ReadAgain
      {problem}
      order={currentCase.refused}
      onchoose={(opening: Opening) => currentCase.open(opening)}
    />
  </Notice>
{/if}
