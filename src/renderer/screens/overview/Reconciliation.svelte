<script lang="ts">
  import { query } from '../../state/query.svelte.ts';
  import { phraseText } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  /** Warnings go above the findings, and the tally below the incidents. */
  const { part }: { part: 'warnings' | 'tally' } = $props();
  // A refusal is shown with the incidents, which wait for the same replay.
  const found = query('reconciliation', () => ({}));
</script>

{#if found.value && part === 'tally'}
  <p class="muted"><Sentence phrase={found.value.summary} /></p>
{:else if found.value}
  {#each found.value.suggestions as { id, meaning, remedy } (id)}
    <Notice severity="warning" title={phraseText(meaning)}><p><Sentence phrase={remedy} /></p></Notice>
  {/each}
{/if}
