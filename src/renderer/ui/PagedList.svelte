<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { moveByKey } from '../state/keys.ts';
  import Pager from './Pager.svelte';
  import { pageStart } from './paging.ts';

  interface Props {
    label: string;
    /** Titles, each with its track in a grid. */
    columns: [title: string, width: string, isNumber?: boolean][];
    /** The page that holds the selected position. */
    rows: Row[];
    total: number;
    selected: number;
    onselect: (position: number) => void;
    cells: Snippet<[Row]>;
  }

  const { label, columns, rows, total, selected, onselect, cells }: Props = $props();
  const id = $props.id();
  const start = $derived(pageStart(selected));

  function move(event: KeyboardEvent) {
    moveByKey(event, selected, total, onselect);
  }

  function pick({ target }: MouseEvent) {
    const position =
      target instanceof Element && target.closest('[role=option]')?.getAttribute('aria-posinset');
    if (position) onselect(Number(position) - 1);
  }

  /** A list that opens at a row shows what follows it too. */
  let block: ScrollLogicalPosition = 'center';
  const reveal = (row: HTMLElement) => {
    row.scrollIntoView({ block });
    block = 'nearest';
  };
</script>

<div class="list" style:--columns={columns.map(([, width]) => width).join(' ')}>
  <div class="grid-row ruled head note" aria-hidden="true">
    {#each columns as [title, , number] (title)}<span class={{ number }}>{title}</span>{/each}
  </div>
  <div
    class="pane"
    role="listbox"
    tabindex="0"
    aria-label={label}
    aria-activedescendant={selected - start < rows.length ? `${id}-${String(selected)}` : undefined}
    onkeydown={move}
    onclick={pick}
  >
    {#each rows as row, index (start + index)}
      {const position = $derived(start + index)}
      <div
        class="grid-row ruled"
        role="option"
        id="{id}-{position}"
        aria-selected={position === selected}
        aria-posinset={position + 1}
        aria-setsize={total}
        {@attach position === selected && reveal}
      >
        {@render cells(row)}
      </div>
    {/each}
  </div>
  <Pager from={start} {total} onturn={onselect} />
</div>

<style>
  .list {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .head,
  .pane {
    scrollbar-gutter: stable;
  }
  .head {
    overflow: hidden;
  }
</style>
