<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
  import { compare } from '../../../../resources/texts/compare.ts';
  import { open } from '../../../../resources/texts/open.ts';
  import type { Disclosed, Problem } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';
  import ReadAgain from '../../ui/ReadAgain.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import CaptureBar from './CaptureBar.svelte';
  import Differences from './Differences.svelte';
  import { otherCapture, type Order } from './other-capture.svelte.ts';
  import Refresh from './Refresh.svelte';

  const comparison = query('comparison', () => ({ revision: otherCapture.revision }));
  const { refusal } = $derived(otherCapture);
  /** Entering a child fires before leaving its parent, so the two are counted. */
  let depth = $state(0);

  /** Files dropped here are kept from the window, which would open them in place of the case. */
  const takeDrops: Attachment<HTMLElement> = (zone) => {
    const stops = (['dragenter', 'dragleave', 'drop'] as const).map((type) =>
      on(zone, type, (event) => {
        const files = event.dataTransfer;
        if (!files?.types.includes('Files')) return;
        event.stopPropagation();
        event.preventDefault();
        depth = { dragenter: depth + 1, dragleave: Math.max(0, depth - 1), drop: 0 }[type];
        if (type === 'drop') void otherCapture.take((bridge) => bridge.receive(files));
      }),
    );
    return () => {
      for (const stop of stops) stop();
      otherCapture.refusal = undefined;
    };
  };
</script>

{#snippet trouble(severity: 'error' | 'warning', problem: Disclosed<Problem>, order: Order | undefined)}
  <Notice {severity}>
    <ProblemFacts {problem} />
    <ReadAgain {problem} {order} onchoose={(again: Order) => otherCapture.compare(again)} />
  </Notice>
{/snippet}

<section class={['column grow', { over: depth > 0 }]} aria-label={t(compare.captures)} {@attach takeDrops}>
  {#if comparison.value}<CaptureBar comparison={comparison.value} />{/if}
  <div class="notices">
    <Failure problem={comparison.problem} />
    {#if refusal}{@render trouble('error', refusal.problem, refusal.order)}{/if}
    {#if comparison.value}
      {const { id, earlier, later } = $derived(comparison.value)}
      {const flawed = $derived(
        (earlier.open ? later : earlier).sources.find(({ state }) => state === 'partial'),
      )}
      {#if flawed?.problem}{@render trouble(
          'warning',
          { file: flawed.name, ...flawed.problem },
          otherCapture.orderOf(id),
        )}{/if}
    {/if}
    {#each comparison.value?.notices ?? [] as notice, index (index)}
      <Notice severity="warning"><p><Sentence phrase={notice} /></p></Notice>
    {/each}
  </div>
  {#if comparison.value}
    {#key comparison.value}<Differences totals={comparison.value.counts} />{/key}
  {:else if comparison.value === null}
    <div class="drop-zone grow drop">
      <Empty icon={GitCompareArrows} title={t(compare.drop)} hint={t(compare.dropHint)}>
        <div class="inline">
          <button
            class="button primary"
            onclick={() => otherCapture.take((bridge) => bridge.choose('files'))}
          >
            <FileUp />{t(open.chooseFiles)}
          </button>
          <button class="button" onclick={() => otherCapture.take((bridge) => bridge.choose('folder'))}>
            <FolderOpen />{t(open.chooseFolder)}
          </button>
          <Refresh />
        </div>
      </Empty>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
  }
  .over::after {
    position: absolute;
    z-index: 5;
    inset: 6px;
    border: 3px dashed var(--accent);
    border-radius: 8px;
    content: '';
    pointer-events: none;
  }
  .notices:has(:global(*)) {
    display: grid;
    gap: 6px;
    padding: 8px 12px;
  }
  .drop {
    margin: 20px 28px 28px;
  }
  .drop :global(p) {
    max-width: 520px;
  }
</style>
