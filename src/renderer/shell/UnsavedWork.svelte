<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { t } from '../state/wording.ts';
  import Modal from '../ui/Modal.svelte';

  const answer = $derived(currentCase.answerUnsaved);
</script>

<Modal bind:open={() => answer !== undefined, () => answer?.('cancel')} title={t(shell.unsaved)} width={460}>
  <p>{t(currentCase.asksToAdd ? shell.rereadHint : shell.unsavedHint)}</p>
  <div class="inline">
    <button class="button primary push" onclick={() => answer?.('save')}>{t(shell.save)}</button>
    <button class="button" onclick={() => answer?.('discard')}>{t(shell.discard)}</button>
    <button class="button" onclick={() => answer?.('cancel')}>{t(common.cancel)}</button>
  </div>
</Modal>

<style>
  div {
    margin-top: 16px;
  }
</style>
