<svelte:options namespace="svg" />

<script lang="ts">
  import type { Gestures } from './gestures.svelte.ts';
  import Glyph from './Glyph.svelte';
  import { glyphs, laneHeight, thinned } from './marks.ts';
  import { holds } from './span.ts';
  import type { View } from './view.svelte.ts';

  const { view, gestures, clampedX }: { view: View; gestures: Gestures; clampedX: (time: number) => number } =
    $props();
  const { width, xOf } = $derived(gestures);
  const { lanes, capturedAt, focus } = $derived(view.timeline);
  const drawn = $derived(thinned(view.marks, view.span, width));
  const yOf = (lane: number) => (lane + 0.5) * laneHeight - 0.5;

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
  {#if holds(view.span, time)}<line class={look} x1={xOf(time)} x2={xOf(time)} y2="100%" />{/if}
{/snippet}

{#each lives as { first, last }, lane (lane)}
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
  <Glyph shape={glyphs[kind]} hollow={basis !== 'observed'} x={xOf(time)} y={yOf(lane)} />
{/each}
{#if view.selected}
  {const { kind, basis, time, lane } = $derived(view.selected)}
  <circle cx={xOf(time)} cy={yOf(lane)} r="11" />
  <Glyph shape={glyphs[kind]} hollow={basis !== 'observed'} x={xOf(time)} y={yOf(lane)} />
{/if}

<style>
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
</style>
