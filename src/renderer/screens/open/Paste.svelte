<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import { common } from '../../../../resources/texts/common.ts';
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Modal from '../../ui/Modal.svelte';

  let isShown = $state(false);
  let text = $state('');

  function pasteAnywhere(event: ClipboardEvent): void {
    const { clipboardData, target } = event;
    if (!clipboardData || (target instanceof Element && target.closest('input, textarea, [role=dialog]')))
      return;
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const pasted = clipboardData.getData('text/plain');
    if (pasted.trim() !== '') void currentCase.paste(pasted);
    else if (clipboardData.files.length > 0) void currentCase.receive(clipboardData);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    isShown = false;
    void currentCase.paste(text);
  }
</script>

<svelte:document onpaste={pasteAnywhere} />

<button class="button" onclick={() => (isShown = true)}><ClipboardPaste />{t(common.paste)}</button>

<Modal bind:open={isShown} title={t(open.pasteTitle)} width={760}>
  <form class="stack" onsubmit={submit}>
    <label for="pasted" class="muted">{t(open.pasteHint)}</label>
    <textarea id="pasted" class="field code" rows="14" spellcheck="false" bind:value={text}></textarea>
    <button class="button primary push" disabled={text.trim() === ''}>{t(open.openPasted)}</button>
  </form>
</Modal>

<style>
  textarea {
    white-space: pre;
  }
</style>
