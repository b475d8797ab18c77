<script lang="ts">
  import type { Disclosed, Problem } from '../../engine/api/protocol.ts';
  import Notice from './Notice.svelte';
  import ProblemFacts from './ProblemFacts.svelte';

  const { problem }: { problem: Disclosed<Problem> | undefined } = $props();
</script>

{#if problem}<Notice severity="error"><ProblemFacts {problem} /></Notice>{/if}
