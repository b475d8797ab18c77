<script lang="ts">
  import { history } from '../../../../resources/texts/history.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';

  const { asOf, past }: { asOf: string | undefined; past: Result<'pastStore'> | undefined } = $props();
  let typed = $derived(asOf ?? '');

  /** Each moment numbers its entries anew. */
  const addressAt = (time: string) => router.with({ asOf: time.trim() || null, entry: null, ids: null });
</script>

<form
  class={['toolbar wrap', { past: asOf !== undefined }]}
  onsubmit={(event) => {
    event.preventDefault();
    router.go(addressAt(typed));
  }}
>
  <label class="inline">
    {t(history.asOf)}
    <input class="field" placeholder={t(history.asOfExample)} bind:value={typed} />
  </label>
  <button class="button">{t(history.showThen)}</button>
  {#if asOf === undefined}
    <span class="note">{t(history.asOfHint)}</span>
  {:else}
    <a href={addressAt('')}>{t(history.backToCapture)}</a>
    <span role="status">
      {#if past}<Sentence phrase={past.notice} />{/if}
    </span>
  {/if}
</form>

<style>
  form {
    column-gap: 10px;
    padding-block: 6px;
  }
  .past {
    background: var(--warning-tint);
  }
  label {
    white-space: nowrap;
  }
  input {
    width: 190px;
  }
</style>
