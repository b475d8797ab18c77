<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../../../../resources/texts/common.ts';
  import type { EntrySort } from '../../../engine/api/protocol.ts';
  import { keepScroll } from '../../state/keep-scroll.ts';
  import { hasModifier, inDialog, movedIndex } from '../../state/keys.ts';
  import { router } from '../../state/router.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import type { EntryRows } from './entry-rows.svelte.ts';
  import GridHead from './GridHead.svelte';
  import NoEntries from './NoEntries.svelte';
  import RowCells from './RowCells.svelte';
  import { geometryOf, rowHeight, scrollTopShowing } from './scroll-geometry.ts';

  const { rows, sort, selected }: { rows: EntryRows; sort: EntrySort; selected: number | undefined } =
    $props();
  let grid: HTMLElement;
  let gridHeight = $state(0);
  let scrollTop = $state(0);
  /** A row that the keyboard has moved to, until it has been fetched. */
  let awaited = $state<number>();

  const total = $derived(rows.total ?? 0);
  const viewHeight = $derived(Math.max(0, gridHeight - rowHeight));
  const { height, scale } = $derived(geometryOf(total, viewHeight));
  const top = $derived(Math.max(0, Math.min(scrollTop, height - viewHeight)));
  const first = $derived(Math.floor((top * scale) / rowHeight));
  const end = $derived(first + Math.ceil(viewHeight / rowHeight) + 1);
  const indexes = $derived(Array.from({ length: Math.min(end, total) - first }, (_, step) => first + step));
  const cursor = $derived(awaited ?? rows.indexOf(selected));
  const rowId = (index: number) => `entry-row-${String(index)}`;

  $effect(() => {
    rows.show(first, end);
  });

  $effect(() => {
    if (awaited === undefined || rows.stale) return;
    const row = rows.at(awaited);
    if (!row && (rows.scanned < 1 || awaited < total)) return;
    untrack(() => {
      if (row) router.amend({ entry: row.id });
    });
    awaited = undefined;
  });

  function move(event: KeyboardEvent) {
    const index = movedIndex(event.key, cursor ?? first - 1, total, Math.floor(viewHeight / rowHeight));
    if (index === undefined) return;
    event.preventDefault();
    awaited = index;
    grid.scrollTop = scrollTopShowing(index, grid.scrollTop, viewHeight, scale);
  }

  export function enter(): void {
    grid.focus();
    awaited = rows.stale ? 0 : (cursor ?? first);
  }
</script>

<svelte:window
  onkeydown={(event: KeyboardEvent) => {
    if (event.altKey && event.key.startsWith('Arrow') && !inDialog(event)) move(event);
  }}
/>

<div
  bind:this={grid}
  bind:clientHeight={gridHeight}
  class={['pane grid', { vacant: rows.total === 0, aliases: !offers('people') }]}
  role="grid"
  tabindex="0"
  aria-label={t(common.entries)}
  aria-rowcount={total + 1}
  aria-activedescendant={cursor !== undefined && indexes.includes(cursor) ? rowId(cursor) : undefined}
  onscroll={() => (scrollTop = grid.scrollTop)}
  onkeydown={(event) => {
    if (!hasModifier(event)) move(event);
  }}
  {@attach keepScroll('entries', !rows.stale)}
  {@attach (element: HTMLElement) => {
    if (!document.activeElement?.matches('main *')) element.focus();
  }}
>
  <GridHead {sort} />
  <div role="rowgroup" class="body" style:height="{height}px">
    {#each indexes as index (index)}
      {const row = $derived(rows.at(index))}
      <div
        id={rowId(index)}
        class="grid-row row"
        role="row"
        tabindex="-1"
        aria-rowindex={index + 2}
        aria-selected={index === cursor}
        style:top="{index * rowHeight - top * (scale - 1)}px"
        onfocus={() => {
          awaited = index;
          grid.focus();
        }}
      >
        {#if row}<RowCells {row} />{:else}<div role="gridcell" class="muted">…</div>{/if}
      </div>
    {/each}
  </div>
</div>
{#if rows.total === 0}<div class="pane none"><NoEntries {rows} /></div>{/if}

<style>
  .grid {
    --columns: 122px minmax(0, 2fr) minmax(0, 2.6fr) minmax(0, 2fr) minmax(0, 3fr) 54px;
    flex: 1;
    overflow-x: hidden;
    overflow-anchor: none;
  }
  /* An owner is then its alias alone, with no name beside it. */
  .aliases {
    --columns: 122px minmax(0, 2fr) 92px minmax(0, 2.3fr) minmax(0, 2.4fr) 54px;
  }
  .vacant {
    flex: none;
  }
  .none {
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .body {
    position: relative;
    overflow: clip;
  }
  .row {
    position: absolute;
    width: 100%;
    border-bottom: 1px solid var(--hover);
    cursor: default;
  }
  .row:hover:not([aria-selected='true']) {
    background: var(--canvas);
  }
</style>
