<svelte:options namespace="svg" />

<script lang="ts">
  import { glyphs, type Kind } from './marks.ts';

  /** What was not observed is drawn hollow. */
  const {
    kind,
    hollow = false,
    x = 0,
    y = 0,
  }: { kind: Kind; hollow?: boolean; x?: number; y?: number } = $props();
  const { path, colour } = $derived(glyphs[kind]);
</script>

<path
  d={path}
  transform="translate({x} {y})"
  fill={hollow ? 'var(--surface)' : colour}
  stroke={hollow ? colour : undefined}
  stroke-width="1.5"
  stroke-linejoin="round"
/>
