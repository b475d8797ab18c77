<svelte:options namespace="svg" />

<script lang="ts">
  import type { Gestures } from '../gestures.svelte.ts';
  import Glyph from '../Glyph.svelte';
  import { bandHeight, bands, barsPath, highest, markLooks, marksHeight, thinnedMarks } from './series.ts';
  import type { SiteView } from './view.svelte.ts';

  const { view, gestures }: { view: SiteView; gestures: Gestures } = $props();
  const { width, xOf } = $derived(gestures);
  const { span, hours } = $derived(view);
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

{#each paths as { figure, colour, d } (figure)}<path {d} fill={colour} />{/each}
{#each marks as mark (mark)}
  {const x = $derived(xOf(mark.time))}
  {#if mark.kind !== 'clean-up'}<line class="mark" x1={x} x2={x} y1={marksHeight} y2="100%" />{/if}
  <Glyph shape={markLooks[mark.kind]} {x} y={marksHeight / 2} />
{/each}

<style>
  .mark {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
  }
</style>
