<script lang="ts">
  import { entries } from '../../../../resources/texts/entries.ts';
  import type { EntryFilter } from '../../../engine/api/protocol.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import SaveCsv from '../../ui/SaveCsv.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import FacetControl from './FacetControl.svelte';
  import { facets } from './facets.ts';
  import ViewSwitch from './items/ViewSwitch.svelte';
  import { offers } from '../../state/terms.ts';

  const { filter, onleave }: { filter: EntryFilter; onleave: () => void } = $props();
  const catalog = query('catalog', () => ({}));

  const offered = $derived(facets());

  function search(text: string) {
    router.scrolls.entries = 0;
    router.amend({ search: text || null, entry: null });
  }
</script>

<div class="wrap toolbar" role="search" aria-label={t(entries.filters)}>
  {#if offers('sessions')}<ViewSwitch />{/if}
  <div class="search">
    <SearchBox label={t(entries.search)} value={filter.search ?? ''} {onleave} onsearch={search} />
  </div>
  {#each offered as facet (facet.title)}<FacetControl {facet} {filter} catalog={catalog.value} />{/each}
  <div class="inline push">
    {#if Object.values({ ...filter, asOf: undefined }).some((value) => value !== undefined)}
      <a
        class="button quiet"
        href={href('entries', { sort: router.params.sort, order: router.params.order, asOf: filter.asOf })}
      >
        {t(entries.clear)}
      </a>
    {/if}
    <SaveCsv name="entries" subject={{ entries: filter }} />
  </div>
</div>

<style>
  .search {
    width: clamp(200px, 20vw, 360px);
    margin-right: 6px;
  }
</style>
