<script lang="ts">
  import Glyph from './Glyph.svelte';
  import type { Kind } from './marks.ts';

  const { kind, hollow = false }: { kind: Kind; hollow?: boolean } = $props();
</script>

<svg width="14" height="14" aria-hidden="true"><Glyph {kind} {hollow} x={7} y={7} /></svg>
