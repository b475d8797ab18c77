<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { report } from '../../../../resources/texts/report.ts';
  import type { Answer } from '../../../engine/api/protocol.ts';
  import { withBridge } from '../../state/host.svelte.ts';
  import { language } from '../../state/preferences.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import { choices } from './choices.svelte.ts';

  const { name }: { name: string } = $props();
  let saving = $state(false);
  let done = $state.raw(report.shared);
  let answer = $state.raw<Answer<boolean>>();

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    answer = undefined;
    const { withNames } = choices;
    answer = await withBridge((bridge) => bridge.saveCase(`${name}-shareable`, language(), { withNames }));
    if (await withBridge((bridge) => bridge.host === 'browser')) done = report.sharedByBrowser;
    saving = false;
  }
</script>

<div>
  <h2>{t(report.shareable)}</h2>
  <p class="note">{t(report.shareableHint)}</p>
  <button class="button" aria-disabled={saving} onclick={save}><Package />{t(report.saveShareable)}</button>
  <p class="note" role="status">
    {#if saving}{t(report.preparing)}{:else if answer?.ok && answer.value}{t(done)}{/if}
  </p>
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
