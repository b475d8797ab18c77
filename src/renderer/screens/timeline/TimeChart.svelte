<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { focusIfIdle } from '../../ui/focus.ts';
  import type { Gestures } from './gestures.svelte.ts';
  import { ticks } from './span.ts';

  interface Props extends HTMLAttributes<HTMLElement> {
    gestures: Gestures;
    corner: string;
    /** The height of each row, whose titles are `titles`. */
    rows: number[];
    /** Drawn behind the grid. */
    shade: { x: number; width: number | string; fill: string } | undefined;
    scrolls?: boolean;
    titles: Snippet;
    children: Snippet;
    legend: Snippet;
  }
  const {
    gestures,
    corner,
    rows,
    shade,
    scrolls = false,
    titles,
    children,
    legend,
    ...slider
  }: Props = $props();

  const { span, width, drag, xOf } = $derived(gestures);
  const axis = $derived(ticks(span, width / 100));
  const edges = $derived(rows.map((_, at) => rows.slice(0, at + 1).reduce((sum, row) => sum + row)));
  const height = $derived(edges.at(-1) ?? 0);
</script>

<svelte:window onkeydown={gestures.useKey} />

<div class={['chart', scrolls && 'pane']}>
  <span class="head corner note clip">{corner}</span>
  <div class="head note" aria-hidden="true">
    {#each axis as { time, label } (time)}<span class="tick" style:left="{xOf(time)}px">{label}</span>{/each}
  </div>
  <ul style:grid-template-rows={rows.map((row) => `${String(row)}px`).join(' ')}>{@render titles()}</ul>
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-valuenow={0}
    bind:clientWidth={gestures.width}
    onpointerdown={gestures.press}
    onpointermove={gestures.move}
    onpointercancel={gestures.cancel}
    {...slider}
    {@attach gestures.useWheel}
    {@attach focusIfIdle}
  >
    <svg width="100%" {height} aria-hidden="true">
      {#if shade}<rect {...shade} {height} />{/if}
      {#each axis as { time } (time)}<line x1={xOf(time)} x2={xOf(time)} y2={height} />{/each}
      {#each edges as y (y)}<line x2="100%" y1={y - 0.5} y2={y - 0.5} />{/each}
      {@render children()}
      {#if drag}<rect
          class="drag"
          x={Math.min(drag.from, drag.to)}
          width={Math.abs(drag.to - drag.from)}
          {height}
        />{/if}
    </svg>
  </div>
</div>
<p class="inline note">{@render legend()}</p>

<style>
  .chart {
    display: grid;
    flex: none;
    grid-template-columns: 284px minmax(0, 1fr);
    background: var(--surface);
  }
  .pane {
    max-height: 42%;
    overflow-x: hidden;
    scroll-padding-top: 24px;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 24px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    line-height: 23px;
  }
  .corner {
    padding-left: 12px;
  }
  .tick {
    position: absolute;
    padding-left: 4px;
    border-left: 1px solid var(--line);
    white-space: nowrap;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  ul > :global(li) {
    padding: 0 8px 0 12px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }
  .plot {
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  svg {
    display: block;
    pointer-events: none;
  }
  line {
    stroke: var(--line);
  }
  .drag {
    fill: var(--accent);
    opacity: 0.15;
  }
  p {
    padding: 3px 12px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }
</style>
