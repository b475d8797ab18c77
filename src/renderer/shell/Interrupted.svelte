<script lang="ts">
  import { shell } from '../../../resources/texts/shell.ts';
  import type { Disclosed, Problem } from '../../engine/api/protocol.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { t } from '../state/wording.ts';
  import Failure from '../ui/Failure.svelte';
  import Modal from '../ui/Modal.svelte';

  let problem = $state.raw<Disclosed<Problem>>();

  async function reopen() {
    problem = await currentCase.reopen();
  }
</script>

<Modal open={!currentCase.opening} title={t(shell.interrupted)} closable={false}>
  <p role="alert">{t(shell.interruptedHint)}</p>
  <Failure {problem} />
  <div class="inline">
    <button class="button primary push" onclick={reopen}>{t(shell.reopen)}</button>
    <button class="button" onclick={() => currentCase.discard()}>{t(shell.abandon)}</button>
  </div>
</Modal>

<style>
  p {
    margin-bottom: 8px;
  }
  div {
    margin-top: 16px;
  }
</style>
