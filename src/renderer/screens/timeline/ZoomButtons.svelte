<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { common } from '../../../../resources/texts/common.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { t } from '../../state/wording.ts';
  import type { Zoomable } from './gestures.svelte.ts';

  const { view }: { view: Zoomable } = $props();
</script>

{#each [[0.5, common.zoomIn, ZoomIn], [2, common.zoomOut, ZoomOut]] as const as [factor, label, Symbol] (factor)}
  <button
    class="button"
    aria-label={t(label)}
    title={t(label)}
    onclick={() => {
      view.zoom(factor);
    }}
  >
    <Symbol />
  </button>
{/each}
<button
  class="button"
  onclick={() => {
    view.showAll();
  }}
>
  {t(timeline.fit)}
</button>
