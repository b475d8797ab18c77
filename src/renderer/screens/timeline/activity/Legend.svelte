<script lang="ts">
  import { activity } from '../../../../../resources/texts/activity.ts';
  import { common } from '../../../../../resources/texts/common.ts';
  import { phraseText, t } from '../../../state/wording.ts';
  import Icon from '../Icon.svelte';
  import { clockText } from '../span.ts';
  import { hourLength, markKinds, markLooks } from './series.ts';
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

{#each near.slice(0, 3) as mark (mark)}
  <Icon shape={markLooks[mark.kind]} />
  <span class="clip told">{clockText(mark.time).slice(11, 16)} {phraseText(mark.summary)}</span>
  {#if mark.basis === 'inferred'}<span>({t(common.inferred)})</span>{/if}
{:else}
  {#each present as kind (kind)}<Icon shape={markLooks[kind]} />{t(activity[kind])}{/each}
{/each}
<span class={near.length > 0 ? 'unseen' : 'push clip'} id={hintId}>{t(activity.keys)}</span>

<style>
  .told {
    color: var(--text);
  }
</style>
