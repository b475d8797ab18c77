<script lang="ts">
  import Glyph from './Glyph.svelte';
  import type { Shape } from './marks.ts';

  const { shape, hollow = false }: { shape: Shape; hollow?: boolean } = $props();
</script>

<svg width="14" height="14" aria-hidden="true"><Glyph {shape} {hollow} x={7} y={7} /></svg>
