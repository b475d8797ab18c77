<script lang="ts">
  import Glyph from './Glyph.svelte';
  import { laneHeight, thinned } from './marks.ts';
  import { holds } from './span.ts';
  import type { View } from './view.svelte.ts';

  interface Props {
    view: View;
    width: number;
    xOf: (time: number) => number;
    gridTimes: number[];
    /** Pixels that are being dragged over. */
    drag: { from: number; to: number } | undefined;
  }

  const { view, width, xOf, gridTimes, drag }: Props = $props();
  const { lanes, capturedAt, focus } = $derived(view.timeline);
  const height = $derived(lanes.length * laneHeight);
  const drawn = $derived(thinned(view.marks, view.span, width));
  const yOf = (lane: number) => (lane + 0.5) * laneHeight - 0.5;
  /** Far outside the picture, a browser draws lines slowly or not at all. */
  const clampedX = (time: number) => Math.max(-2, Math.min(width + 2, xOf(time)));

  /** From each lane's first observed event to its last. */
  const lives = $derived(
    lanes.map((_, index) => {
      const times = view.all
        .filter(({ lane, kind }) => lane === index && kind !== 'expiry')
        .map(({ time }) => time);
      return { first: times[0], last: times.at(-1) };
    }),
  );
</script>

{#snippet upright(time: number, look: string)}
  {#if holds(view.span, time)}<line class={look} x1={xOf(time)} x2={xOf(time)} y2={height} />{/if}
{/snippet}

<svg width="100%" {height} aria-hidden="true">
  <rect class="future" x={clampedX(capturedAt)} width="101%" {height} />
  {#each gridTimes as time (time)}{@render upright(time, 'grid')}{/each}
  {#each lives as { first, last }, lane (lane)}
    <line class="grid" x2="100%" y1={(lane + 1) * laneHeight - 0.5} y2={(lane + 1) * laneHeight - 0.5} />
    {#if first !== undefined && last !== undefined}
      <line class="life" x1={clampedX(first)} x2={clampedX(last)} y1={yOf(lane)} y2={yOf(lane)} />
    {/if}
  {/each}
  {#each drawn.filter(({ kind }) => kind === 'restart') as { id, time } (id)}{@render upright(
      time,
      'restart',
    )}{/each}
  {@render upright(capturedAt, 'captured')}
  {#if focus !== null}{@render upright(focus, 'focus')}{/if}
  {#each drawn as { id, kind, basis, time, lane } (id)}
    <Glyph {kind} hollow={basis !== 'observed'} x={xOf(time)} y={yOf(lane)} />
  {/each}
  {#if view.selected}
    {const { kind, basis, time, lane } = $derived(view.selected)}
    <circle cx={xOf(time)} cy={yOf(lane)} r="11" />
    <Glyph {kind} hollow={basis !== 'observed'} x={xOf(time)} y={yOf(lane)} />
  {/if}
  {#if drag}<rect
      class="drag"
      x={Math.min(drag.from, drag.to)}
      width={Math.abs(drag.to - drag.from)}
      {height}
    />{/if}
</svg>

<style>
  svg {
    display: block;
    pointer-events: none;
  }
  .future {
    fill: var(--canvas);
  }
  .grid {
    stroke: var(--line);
  }
  .life {
    stroke: var(--line-strong);
    stroke-width: 2;
  }
  .restart {
    stroke: var(--warning);
    opacity: 0.5;
  }
  .captured {
    stroke: var(--muted);
    stroke-dasharray: 4 3;
  }
  .focus {
    stroke: var(--accent);
    stroke-width: 2;
  }
  circle {
    fill: var(--selected);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .drag {
    fill: var(--accent);
    opacity: 0.15;
  }
</style>
