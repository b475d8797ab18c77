<script lang="ts">
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { t } from '../state/wording.ts';

  function replace() {
    dialogs.caseDetails = false;
    void currentCase.add((bridge) => bridge.choose('folder'));
  }

  function remove() {
    dialogs.caseDetails = false;
    void currentCase.open({ inputs: [], adding: true, withoutParameters: true });
  }
</script>

<span>
  <button class="link" aria-label={t(shell.replaceParameters)} onclick={replace}>{t(shell.replace)}</button>
  <button class="link" aria-label={t(shell.removeParameters)} onclick={remove}>{t(shell.remove)}</button>
</span>

<style>
  span {
    display: inline-flex;
    gap: 12px;
    margin-left: 12px;
    white-space: nowrap;
  }
</style>
