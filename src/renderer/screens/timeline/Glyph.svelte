<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from './marks.ts';

  /** What was not observed is drawn hollow. */
  const { shape, hollow = false, x, y }: { shape: Shape; hollow?: boolean; x: number; y: number } = $props();
  const { path, colour } = $derived(shape);
</script>

<path
  d={path}
  transform="translate({x} {y})"
  fill={hollow ? 'var(--surface)' : colour}
  stroke={hollow ? colour : undefined}
  stroke-width="1.5"
  stroke-linejoin="round"
/>
