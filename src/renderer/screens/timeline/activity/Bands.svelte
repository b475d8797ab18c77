<script lang="ts">
  import type { Gestures } from '../gestures.svelte.ts';
  import MarkShape from './MarkShape.svelte';
  import { bandHeight, bands, barsPath, highest, hourLength, marksHeight, thinnedMarks } from './series.ts';
  import type { SiteView } from './view.svelte.ts';

  const { view, gestures, gridTimes }: { view: SiteView; gestures: Gestures; gridTimes: number[] } = $props();
  const { width, drag, xOf } = $derived(gestures);
  const { span, hours, pointed } = $derived(view);
  const height = marksHeight + bands.length * bandHeight;
  const marks = $derived(thinnedMarks(view.marks, xOf));
  const paths = $derived(
    bands.flatMap((figures, index) => {
      const most = Math.max(1, ...figures.map(([figure]) => highest(hours, figure) ?? 0));
      const frame = {
        span,
        width,
        most,
        base: marksHeight + (index + 1) * bandHeight - 1,
        height: bandHeight - 6,
      };
      return figures.map(([figure, colour]) => ({ figure, colour, d: barsPath(hours, figure, frame) }));
    }),
  );
</script>

<svg width="100%" {height} aria-hidden="true">
  {#if pointed}
    {const x = $derived(xOf(pointed.hour))}
    <rect class="pointed" {x} width={Math.max(2, xOf(pointed.hour + hourLength) - x)} {height} />
  {/if}
  {#each gridTimes as time (time)}<line x1={xOf(time)} x2={xOf(time)} y2={height} />{/each}
  {#each { length: bands.length + 1 }, index (index)}
    {const y = marksHeight + index * bandHeight - 0.5}
    <line x2="100%" y1={y} y2={y} />
  {/each}
  {#each paths as { figure, colour, d } (figure)}<path {d} fill={colour} />{/each}
  {#each marks as mark (mark)}
    {const x = $derived(xOf(mark.time))}
    {#if mark.kind !== 'clean-up'}<line class="mark" x1={x} x2={x} y1={marksHeight} y2={height} />{/if}
    <MarkShape kind={mark.kind} {x} y={marksHeight / 2} />
  {/each}
  {#if drag}
    <rect class="drag" x={Math.min(drag.from, drag.to)} width={Math.abs(drag.to - drag.from)} {height} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    pointer-events: none;
  }
  line {
    stroke: var(--line);
  }
  .mark {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
  }
  .pointed {
    fill: var(--selected);
  }
  .drag {
    fill: var(--accent);
    opacity: 0.15;
  }
</style>
