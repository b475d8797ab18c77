<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { report } from '../../../../resources/texts/report.ts';
  import type { Answer, Result } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { ask, withBridge } from '../../state/host.svelte.ts';
  import { language } from '../../state/preferences.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { choices } from './choices.svelte.ts';

  const { name }: { name: string } = $props();
  let allHistory = $state(false);
  let held = $state.raw<Answer<Result<'lastShared'>>>();
  let saving = $state(false);
  let done = $state.raw(report.shared);
  let answer = $state.raw<Answer<boolean>>();

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    answer = undefined;
    const { withNames } = choices;
    answer = await withBridge((bridge) =>
      bridge.saveCase(`${name}-shareable`, language(), { withNames, allHistory }),
    );
    held = await ask('lastShared', {});
    if (await withBridge((bridge) => bridge.host === 'browser')) done = report.sharedByBrowser;
    saving = false;
  }
</script>

<div>
  <h2>{t(report.shareable)}</h2>
  <p class="note">{t(report.shareableHint)}</p>
  {#if currentCase.summary?.offers.history}
    <label class="inline"><input type="checkbox" bind:checked={allHistory} />{t(report.allHistory)}</label>
    <p class="note">{t(report.allHistoryHint)}</p>
  {/if}
  <button class="button" aria-disabled={saving} onclick={save}><Package />{t(report.saveShareable)}</button>
  <p class="note" role="status">
    {#if saving}{t(report.preparing)}{:else if answer?.ok && answer.value}{t(done)}{/if}
  </p>
  {#if !saving && answer?.ok && answer.value && held?.ok && held.value.history}
    <p class="note"><Sentence phrase={held.value.history} /></p>
  {/if}
  <Failure problem={answer?.ok === false ? answer.problem : undefined} />
</div>

<style>
  div {
    --label-width: 48px;
    display: grid;
    justify-items: start;
    gap: 4px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
