<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { wholeNumber } from '../../state/fragment.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t, wordCount } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Pager from '../../ui/Pager.svelte';
  import { pageSize } from '../../ui/paging.ts';
  import { differencesIn, endingWords } from './ending.ts';
  import SlotTable from './SlotTable.svelte';

  const { run }: { run: number } = $props();
  const offset = $derived(Math.max(0, wholeNumber(router.params.offset) ?? 0));
  const request = $derived({ run, offset, limit: pageSize });
  const answer = query('runEnding', () => request);
  const ending = $derived(answer.value);
  let opened = $state<number>();
  const revealed = query('runEnding', () => (opened === undefined ? null : request), 'revealed');
  const kinds = ['same', 'changed', 'renewed', 'added', 'removed', 'lapsed'] as const;
  const count = $derived(kinds.reduce((sum, kind) => sum + (ending?.counts[kind] ?? 0), 0));

  function turn(start: number) {
    opened = undefined;
    router.amend({ offset: start });
  }
</script>

<Failure problem={answer.problem} />
{#if ending}
  {const compared = $derived(ending.capture !== 'none')}
  <header class="stack tight padded ruled">
    {#if compared}
      <p class="wrap">
        {#each kinds.filter((kind) => ending.counts[kind] > 0) as kind (kind)}
          <span class="tag">{t(endingWords[kind])}: {wordCount(ending.counts[kind])}</span>
        {/each}
      </p>
      {#if ending.capture === 'partial'}<p class="muted">{t(simulator.partialCapture)}</p>{/if}
      {#if differencesIn(ending) > 0}<p class="muted">{t(simulator.whyDifferent)}</p>{/if}
    {:else}
      <p>{t(simulator.fieldsLeft, { count })}</p>
      <p class="muted">{t(simulator.noCapture)}</p>
    {/if}
  </header>
  {#key ending}
    <section class="grow pane" aria-label={t(simulator.finalStore)}>
      {#if count > 0}
        <SlotTable
          slots={ending.slots}
          words={compared ? endingWords : { after: endingWords.after }}
          revealed={revealed.value?.slots}
          bind:opened
        />
      {/if}
    </section>
  {/key}
  {#if count > pageSize}<Pager from={offset} total={count} onturn={turn} />{/if}
{/if}
