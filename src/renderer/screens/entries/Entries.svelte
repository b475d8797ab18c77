<script lang="ts">
  import { untrack } from 'svelte';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import { entries } from '../../../../resources/texts/entries.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { wholeNumber } from '../../state/fragment.ts';
  import { language } from '../../state/preferences.ts';
  import { query } from '../../state/query.svelte.ts';
  import { replay } from '../../state/replay.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Split from '../../ui/Split.svelte';
  import AsOf from './AsOf.svelte';
  import { filterOf, sortOf } from './criteria.ts';
  import { EntryRows } from './entry-rows.svelte.ts';
  import Detail from './Detail.svelte';
  import EntryGrid from './EntryGrid.svelte';
  import FilterBar from './FilterBar.svelte';
  import ItemDetail from './items/ItemDetail.svelte';
  import Sessions from './items/Sessions.svelte';
  import { offers } from '../../state/terms.ts';
  import ListStatus from './ListStatus.svelte';
  import NoEntries from './NoEntries.svelte';

  const filter = $derived(filterOf(router.params));
  const sort = $derived(sortOf(router.params));
  const selected = $derived(wholeNumber(router.params.entry));
  /** Stays the same while only the selection moves. */
  const listing = $derived(JSON.stringify([filter, sort, language(), currentCase.revision, replay.resumed]));
  const asOf = $derived(filter.asOf);
  const past = query('pastStore', () => (asOf === undefined ? null : { asOf }));
  const isEmpty = $derived(asOf === undefined && currentCase.summary?.entries === 0);
  const rows = new EntryRows();
  let grid = $state<{ enter: () => void }>();

  $effect(() => {
    if (listing && !isEmpty)
      untrack(() => {
        rows.select(filter, sort);
      });
    return () => {
      rows.stop();
    };
  });
</script>

{#if offers('history')}<AsOf {asOf} past={past.value} />{/if}
{#if offers('sessions') && router.params.view === 'sessions'}<Sessions />{:else if isEmpty}
  {#if offers('sessions')}<FilterBar {filter} onleave={() => grid?.enter()} />{/if}
  <div class="pane grow"><NoEntries {rows} /></div>
{:else}
  <FilterBar {filter} onleave={() => grid?.enter()} />
  <Split name={offers('sessions') ? 'items' : 'entries'} initial={offers('sessions') ? 54 : 66}>
    {#snippet first()}
      <div class="column list">
        <EntryGrid bind:this={grid} {rows} {sort} {selected} />
        <ListStatus
          {rows}
          all={(asOf === undefined ? currentCase.summary : past.value)?.entries ?? 0}
          searching={filter.search !== undefined}
        />
      </div>
    {/snippet}
    {#snippet second()}
      {#if selected === undefined}
        {#if rows.total !== 0}<Empty
            icon={MousePointerClick}
            title={t(entries.noSelection)}
            hint={t(entries.noSelectionHint)}
          />{/if}
      {:else if offers('sessions')}
        {#key selected}<ItemDetail id={selected} search={filter.search} />{/key}
      {:else}
        {#key asOf}<Detail id={selected} {asOf} search={filter.search} />{/key}
      {/if}
    {/snippet}
  </Split>
{/if}

<style>
  .list {
    container-type: inline-size;
  }
</style>
