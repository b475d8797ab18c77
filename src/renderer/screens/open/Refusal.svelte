<script lang="ts">
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';
  import Encodings from './Encodings.svelte';

  const problem = $derived(currentCase.refusal);
  const opening = $derived(currentCase.refused);
</script>

{#if problem}
  <Notice severity="error" title={t(open.refused)}>
    <ProblemFacts {problem} />
    {#if problem.choices}
      <div class="wrap" role="group" aria-label={t(open.choices)}>
        {#each problem.choices as database (database)}
          {#if opening}
            <button class="button" onclick={() => currentCase.chooseDatabase(opening, database)}>
              {database}
            </button>
          {:else}
            <code class="tag">{database}</code>
          {/if}
        {/each}
      </div>
    {/if}
    <Encodings code={problem.code} {opening} />
  </Notice>
{/if}
