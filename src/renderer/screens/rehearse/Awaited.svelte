<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import { ask } from '../../state/host.svelte.ts';
  import type { Query } from '../../state/query.svelte.ts';
  import { replay } from '../../state/replay.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';

  /** What stands in for an answer that has not come. */
  const {
    problem,
    label,
    onretry,
  }: Pick<Query<never>, 'problem'> & { label: string; onretry: () => unknown } = $props();

  async function cancel() {
    await ask('cancel', {});
    await replay.stop();
  }
</script>

{#if problem}
  {#if !['cancelled', 'replay-stopped'].includes(problem.code)}<Failure {problem} />{/if}
  <p><button class="button" onclick={onretry}>{t(rehearse.again)}</button></p>
{:else}
  <div class="spaced inline">
    <progress aria-label={label}></progress>
    <span role="status">{label}</span>
    <button class="button" onclick={cancel}>{t(common.cancel)}</button>
  </div>
{/if}
