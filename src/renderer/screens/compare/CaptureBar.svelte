<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import FileUp from '@lucide/svelte/icons/file-up';
  import X from '@lucide/svelte/icons/x';
  import { common } from '../../../../resources/texts/common.ts';
  import { compare } from '../../../../resources/texts/compare.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { otherCapture } from './other-capture.svelte.ts';
  import Refresh from './Refresh.svelte';

  const { comparison }: { comparison: Result<'compareWith'> } = $props();
  const order = $derived(otherCapture.orderOf(comparison.id));
</script>

{#snippet capture({ name, open, capturedAt, entries }: Result<'compareWith'>['earlier'])}
  <div class="capture">
    <p class="inline">
      <strong class="clip">{name}</strong>
      {#if open}<span class="tag">{t(compare.openCase)}</span>{/if}
    </p>
    <p class="note clip">
      {capturedAt ? `${phraseText(capturedAt)} · ` : ''}{t(common.entryCount, { count: entries })}
    </p>
  </div>
{/snippet}

<div class="inline bar">
  {@render capture(comparison.earlier)}
  <ArrowRight />
  {@render capture(comparison.later)}
  <div class="inline push">
    <Refresh quiet />
    {#if order}
      <button
        class="button quiet"
        onclick={() =>
          otherCapture.compare({ ...order, earlier: comparison.earlier.open ? 'other' : 'open' })}
      >
        <ArrowLeftRight />{t(compare.swap)}
      </button>
    {/if}
    <button class="button quiet" onclick={() => otherCapture.take((bridge) => bridge.choose('files'))}>
      <FileUp />{t(compare.another)}
    </button>
    <button class="button quiet" onclick={() => otherCapture.end()}><X />{t(compare.end)}</button>
  </div>
</div>

<style>
  .bar {
    gap: 20px;
    padding: 8px 16px;
  }
  .capture {
    min-width: 0;
  }
</style>
