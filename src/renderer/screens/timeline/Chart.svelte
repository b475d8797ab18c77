<script lang="ts">
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { hasModifier } from '../../state/keys.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Axis from './Axis.svelte';
  import { Gestures } from './gestures.svelte.ts';
  import { laneHeight, nearest } from './marks.ts';
  import Plot from './Plot.svelte';
  import { clockText, ticks } from './span.ts';
  import type { View } from './view.svelte.ts';
  import { focusIfIdle } from '../../ui/focus.ts';
  import Icon from './Icon.svelte';

  const { view }: { view: View } = $props();
  const { lanes } = $derived(view.timeline);
  const { span, selected } = $derived(view);
  const id = $props.id();
  const gestures = new Gestures(() => view);
  const { width, drag, xOf } = $derived(gestures);
  const axis = $derived(ticks(span, width / 100));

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

  const reveal = (label: HTMLElement) => {
    label.scrollIntoView({ block: 'nearest' });
  };
</script>

<svelte:window onkeydown={gestures.useKey} />

<div class="chart pane" style:--lane="{laneHeight}px">
  <span class="corner note">{clockText(span.from).slice(0, 10)}</span>
  <Axis ticks={axis} {xOf} />
  <ul>
    {#each lanes as { title, detail, foreign, asked }, index (index)}
      <li class={['inline', { foreign, asked }]} {@attach index === selected?.lane && reveal}>
        <span class="name"><Sentence phrase={title} /></span>
        {#if detail}<span class="note clip" title={phraseText(detail)}>{phraseText(detail)}</span>{/if}
      </li>
    {/each}
  </ul>
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-label={t(timeline.chart)}
    aria-describedby={id}
    aria-valuemin={1}
    aria-valuemax={view.all.length}
    aria-valuenow={(selected?.id ?? 0) + 1}
    aria-valuetext={selected &&
      `${clockText(selected.time)} ${phraseText(lanes[selected.lane]?.title ?? [])} ${t(timeline[selected.kind])}`}
    bind:clientWidth={gestures.width}
    onpointerdown={gestures.press}
    onpointermove={gestures.move}
    onpointerup={release}
    onpointercancel={gestures.cancel}
    onkeydown={useKey}
    {@attach gestures.useWheel}
    {@attach focusIfIdle}
  >
    <Plot {view} {width} {xOf} {drag} gridTimes={axis.map(({ time }) => time)} />
  </div>
</div>
<p class="inline note">
  {#if view.timeline.focus !== null}<span class="key asked-line"></span>{t(timeline.asked)}{/if}
  <span class="key"></span>{t(timeline.captured)}
  <Icon kind="clean-up" hollow />{t(timeline.hollow)}
  <span class="push clip" {id}>{t(timeline.keys)}</span>
</p>

<style>
  .chart {
    display: grid;
    flex: none;
    grid-template-columns: 252px minmax(0, 1fr);
    max-height: 42%;
    overflow-x: hidden;
    background: var(--surface);
    scroll-padding-top: 24px;
  }
  .corner {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 24px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    line-height: 23px;
    padding-left: 12px;
  }
  li {
    height: var(--lane);
    padding: 0 8px 0 12px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }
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
  .plot {
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  p {
    padding: 3px 12px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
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
