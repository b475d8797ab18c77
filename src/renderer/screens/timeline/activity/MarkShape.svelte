<svelte:options namespace="svg" />

<script lang="ts">
  import { markLooks, type SiteMark } from './series.ts';

  const { kind, x, y }: { kind: SiteMark['kind']; x: number; y: number } = $props();
</script>

<path d={markLooks[kind].path} fill={markLooks[kind].colour} transform="translate({x} {y})" />
