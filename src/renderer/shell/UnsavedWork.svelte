<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { standing } from '../state/standing.svelte.ts';
  import { t } from '../state/wording.ts';
  import Modal from '../ui/Modal.svelte';

  const answer = $derived(currentCase.answerUnsaved);
  const words = $derived(
    standing.downloaded
      ? { title: shell.downloaded, hint: shell.downloadedHint, save: shell.saveAgain, leave: shell.haveFile }
      : {
          title: shell.unsaved,
          hint: currentCase.asksToAdd ? shell.rereadHint : shell.unsavedHint,
          save: common.save,
          leave: shell.discard,
        },
  );
</script>

<Modal bind:open={() => answer !== undefined, () => answer?.('cancel')} title={t(words.title)} width={460}>
  <p>{t(words.hint)}</p>
  <div class="inline">
    <button class="button primary push" onclick={() => answer?.('save')}>{t(words.save)}</button>
    <button class="button" onclick={() => answer?.('discard')}>{t(words.leave)}</button>
    <button class="button" onclick={() => answer?.('cancel')}>{t(common.cancel)}</button>
  </div>
</Modal>

<style>
  div {
    margin-top: 16px;
  }
</style>
