<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shell } from '../../../resources/texts/shell.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';
  import Notice from './Notice.svelte';

  /** Keeps an error in drawing from taking the window, and the user's unsaved work, with it. */
  const { children, onfail }: { children: Snippet; onfail?: () => void } = $props();
  let failure = $state.raw<{ visit: string; reset: () => void }>();

  function fail(error: unknown, reset: () => void) {
    failure = { visit: router.visit, reset };
    // The message may quote stored values, so only the kind and the place are logged.
    console.error(error instanceof Error ? error.stack?.replace(error.message, '') : typeof error);
    onfail?.();
  }

  function retry() {
    const reset = failure?.reset;
    failure = undefined;
    reset?.();
  }

  $effect(() => {
    if (failure && failure.visit !== router.visit) retry();
  });
</script>

<svelte:boundary onerror={fail}>
  {@render children()}
  {#snippet failed()}
    <h1 class="unseen">{t(shell.notDrawn)}</h1>
    <div>
      <Notice severity="error" title={t(shell.notDrawn)}>
        <p>{t(shell.notDrawnWayOut)}</p>
        <p><button class="button" onclick={retry}>{t(shell.drawAgain)}</button></p>
      </Notice>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  div {
    padding: 20px 28px;
  }
</style>
