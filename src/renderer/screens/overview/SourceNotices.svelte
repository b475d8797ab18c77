<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  /** The rest are in the list of sources. */
  const mostSources = 5;
  const remarked = $derived(currentCase.summary?.sources.filter(({ notices }) => notices.length > 0) ?? []);
</script>

{#each remarked.slice(0, mostSources) as { name, state, notices, doubted }, index (index)}
  <Notice
    severity={state === 'excerpt' ? 'warning' : 'info'}
    title={state === 'excerpt' ? t(overview.excerpt, { name }) : name}
  >
    {#each notices as phrase, at (at)}<p><Sentence {phrase} /></p>{/each}
    {#if doubted.length > 0 && !currentCase.summary?.saved}
      <div class="wrap">
        {#each doubted as table (table)}
          <button
            class="button"
            onclick={() => currentCase.open({ inputs: [], adding: true, whole: [table] })}
          >
            {t(overview.isWhole, { table })}
          </button>
        {/each}
      </div>
    {/if}
  </Notice>
{/each}
