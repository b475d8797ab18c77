<script lang="ts">
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';

  const refusal = $derived(currentCase.refusal);
</script>

{#if refusal}
  <Notice severity="error" title={t(open.refused)}>
    <ProblemFacts problem={refusal.problem} />
    {#if refusal.problem.choices}
      <div class="wrap" role="group" aria-label={t(open.choices)}>
        {#each refusal.problem.choices as database (database)}
          {#if refusal.inputs.length > 0}
            <button class="button" onclick={() => currentCase.chooseDatabase(database)}>{database}</button>
          {:else}
            <code class="tag">{database}</code>
          {/if}
        {/each}
      </div>
    {/if}
  </Notice>
{/if}
