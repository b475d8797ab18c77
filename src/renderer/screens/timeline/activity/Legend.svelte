<script lang="ts">
  import { activity } from '../../../../../resources/texts/activity.ts';
  import { common } from '../../../../../resources/texts/common.ts';
  import { phraseText, t } from '../../../state/wording.ts';
  import { clockText } from '../span.ts';
  import MarkShape from './MarkShape.svelte';
  import { hourLength, markKinds, type SiteMark } from './series.ts';
  import type { SiteView } from './view.svelte.ts';

  const { view, hintId }: { view: SiteView; hintId: string } = $props();
  /** A mark is wider than its hour where many hours are in view. */
  const reach = $derived(Math.max(hourLength / 2, (view.span.to - view.span.from) / 150));
  const near = $derived.by(() => {
    const middle = view.pointed && view.pointed.hour + hourLength / 2;
    return middle === undefined ? [] : view.marks.filter(({ time }) => Math.abs(time - middle) <= reach);
  });
  const present = $derived(markKinds.filter((kind) => view.marks.some((mark) => mark.kind === kind)));
</script>

{#snippet icon(kind: SiteMark['kind'])}
  <svg width="14" height="14" aria-hidden="true"><MarkShape {kind} x={7} y={7} /></svg>
{/snippet}

<p class="inline note">
  {#each near.slice(0, 3) as mark (mark)}
    {@render icon(mark.kind)}
    <span class="clip told">{clockText(mark.time).slice(11, 16)} {phraseText(mark.summary)}</span>
    {#if mark.basis === 'inferred'}<span>({t(common.inferred)})</span>{/if}
  {:else}
    {#each present as kind (kind)}{@render icon(kind)}{t(activity[kind])}{/each}
  {/each}
  <span class={near.length > 0 ? 'unseen' : 'push clip'} id={hintId}>{t(activity.keys)}</span>
</p>

<style>
  p {
    padding: 3px 12px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }
  .told {
    color: var(--text);
  }
</style>
