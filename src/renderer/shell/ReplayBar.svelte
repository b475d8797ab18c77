<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../../../resources/texts/common.ts';
  import { history } from '../../../resources/texts/history.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { replay } from '../state/replay.svelte.ts';
  import { offers } from '../state/terms.ts';
  import { t } from '../state/wording.ts';

  /** Changes when there is a replay to begin or to resume. */
  const job = $derived(
    offers('history') ? `${String(currentCase.revision)} ${String(replay.resumed)}` : null,
  );
  const runs = $derived(replay.states && replay.reach !== 'whole' ? Object.values(replay.states) : []);
  const running = $derived(runs.find(({ state }) => state === 'running'));
  const title = $derived(
    t(replay.states?.recent.state === 'done' ? history.replayingRest : common.replaying),
  );

  $effect(() => (job === null ? undefined : untrack(() => replay.follow())));
</script>

{#if running}
  <div class="statusbar spaced inline">
    <span role="status">{title}</span>
    <progress aria-label={title} value={running.done}></progress>
    <button class="link" onclick={() => replay.stop()}>{t(common.cancel)}</button>
  </div>
{:else if replay.hasEnded && runs.length > 0}
  <div class="statusbar spaced inline">
    <span role="status">{t(history.stopped)}</span>
    <button class="link" onclick={() => (replay.resumed += 1)}>{t(common.resume)}</button>
  </div>
{/if}

<style>
  div {
    margin-top: auto;
    background: var(--surface);
  }
</style>
