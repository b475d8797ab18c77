<script lang="ts">
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { wholeNumber } from '../../state/fragment.ts';
  import { router } from '../../state/router.svelte.ts';
  import Site from './Site.svelte';
  import Story from './Story.svelte';

  const user = $derived(wholeNumber(router.params.user));
  const owner = $derived(router.params.owner);
  const at = $derived(wholeNumber(router.params.at));
  /** Stays the same while only the span and selection move. */
  const subject = $derived({ user, owner, at });
</script>

{#if user === undefined && owner === undefined}
  {#key currentCase.revision}<Site />{/key}
{:else}
  {#key JSON.stringify([subject, currentCase.revision])}<Story {subject} />{/key}
{/if}
