<script lang="ts">
  import type { Phrase } from '../../engine/api/protocol.ts';
  import Value from './Value.svelte';

  const { phrase, tabindex }: { phrase: Phrase; tabindex?: -1 } = $props();
</script>

{#each phrase as span, index (index)}<Value {span} {tabindex} />{/each}
