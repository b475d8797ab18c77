<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { open } from '../../../resources/texts/open.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { t, wordSize } from '../state/wording.ts';
  import Modal from '../ui/Modal.svelte';

  /** Work that ends sooner than this needs no progress. */
  const patience = 200;
  let slow = $state(false);
  const progress = $derived(currentCase.progress);

  $effect(() => {
    const timer = setTimeout(() => (slow = true), patience);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<Modal open={slow} title={t(currentCase.task)} closable={false} width={460}>
  <p class="clip">
    <span role="status">{t(open[progress?.stage ?? 'reading'])}</span>
    <code class="muted">{progress?.file}</code>
  </p>
  {#if progress?.total}
    <progress aria-label={t(currentCase.task)} max={progress.total} value={progress.done}></progress>
  {:else}
    <progress aria-label={t(currentCase.task)}></progress>
  {/if}
  <div class="spaced inline muted">
    {#if progress?.total}<span>{wordSize(progress.done)} / {wordSize(progress.total)}</span>{/if}
    {#if progress?.entries}<span>{t(common.entryCount, { count: progress.entries })}</span>{/if}
    <button class="button push" onclick={() => currentCase.cancel()}>{t(common.cancel)}</button>
  </div>
</Modal>

<style>
  progress {
    width: 100%;
    margin: 8px 0;
  }
</style>
