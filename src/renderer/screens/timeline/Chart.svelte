<script lang="ts">
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { hasModifier } from '../../state/keys.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { Gestures } from './gestures.svelte.ts';
  import { glyphs, laneHeight, nearest } from './marks.ts';
  import Plot from './Plot.svelte';
  import { clockText } from './span.ts';
  import TimeChart from './TimeChart.svelte';
  import type { View } from './view.svelte.ts';
  import { keepInView } from '../../ui/focus.ts';
  import Icon from './Icon.svelte';

  const { view }: { view: View } = $props();
  const { lanes } = $derived(view.timeline);
  const { span, selected } = $derived(view);
  const id = $props.id();
  const gestures = new Gestures(() => view);
  /** Far outside the picture, a browser draws shapes slowly or not at all. */
  const clampedX = (time: number) => Math.max(-2, Math.min(gestures.width + 2, gestures.xOf(time)));

  function release(event: PointerEvent) {
    if (!gestures.release(event)) return;
    const inLane = view.inSpan.filter(({ lane }) => lane === Math.floor(event.offsetY / laneHeight));
    view.select(nearest(inLane, gestures.timeAt(event.offsetX)));
  }

  function useKey(event: KeyboardEvent) {
    if (hasModifier(event) || event.shiftKey) return;
    view.select(view.markFor(event.key));
    if (/^(Arrow|Home|End)/.test(event.key)) event.preventDefault();
  }
</script>

<TimeChart
  {gestures}
  scrolls
  corner={clockText(span.from).slice(0, 10)}
  rows={lanes.map(() => laneHeight)}
  shade={{ x: clampedX(view.timeline.capturedAt), width: '101%', fill: 'var(--canvas)' }}
  aria-label={t(timeline.chart)}
  aria-describedby={id}
  aria-valuemin={1}
  aria-valuemax={view.all.length}
  aria-valuenow={(selected?.id ?? 0) + 1}
  aria-valuetext={selected &&
    `${clockText(selected.time)} ${phraseText(lanes[selected.lane]?.title ?? [])} ${t(timeline[selected.kind])}`}
  onpointerup={release}
  onkeydown={useKey}
>
  {#snippet titles()}
    {#each lanes as { title, detail, foreign, asked }, index (index)}
      <li class={['inline', { foreign, asked }]} {@attach index === selected?.lane && keepInView}>
        <span class="name"><Sentence phrase={title} /></span>
        {#if detail}<span class="note clip" title={phraseText(detail)}>{phraseText(detail)}</span>{/if}
      </li>
    {/each}
  {/snippet}
  <Plot {view} {gestures} {clampedX} />
  {#snippet legend()}
    {#if view.timeline.focus !== null}<span class="key asked-line"></span>{t(timeline.asked)}{/if}
    <span class="key"></span>{t(timeline.captured)}
    <Icon shape={glyphs['clean-up']} hollow />{t(timeline.hollow)}
    <span class="push clip" {id}>{t(timeline.keys)}</span>
  {/snippet}
</TimeChart>

<style>
  .name {
    flex: none;
    white-space: nowrap;
  }
  .asked {
    box-shadow: inset 3px 0 var(--accent);
  }
  .foreign {
    background: var(--warning-tint);
  }
  .key {
    height: 12px;
    margin-left: 4px;
    border-left: 1.5px dashed var(--muted);
  }
  .asked-line {
    border-left: 2px solid var(--accent);
  }
</style>
