<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { hasModifier, inDialog, isTyping } from '../../state/keys.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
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
  const [tickPixels, dragPixels] = [100, 6];
  let width = $state(0);
  let drag = $state<{ from: number; to: number }>();
  const axis = $derived(ticks(span, width / tickPixels));
  const xOf = (time: number) => ((time - span.from) / (span.to - span.from)) * width;
  const timeAt = (x: number) => span.from + (x / width) * (span.to - span.from);

  type Pointer = PointerEvent & { currentTarget: HTMLElement };

  function press(event: Pointer) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: event.offsetX, to: event.offsetX };
  }

  function release({ offsetX, offsetY }: Pointer) {
    if (!drag) return;
    const [left, right] = [Math.min(drag.from, offsetX), Math.max(drag.from, offsetX)];
    drag = undefined;
    const inLane = view.inSpan.filter(({ lane }) => lane === Math.floor(offsetY / laneHeight));
    if (right - left > dragPixels) view.show({ from: timeAt(left), to: timeAt(right) });
    else view.select(nearest(inLane, timeAt(offsetX)));
  }

  function useKey(event: KeyboardEvent) {
    if (hasModifier(event) || event.shiftKey) return;
    view.select(view.markFor(event.key));
    if (/^(Arrow|Home|End)/.test(event.key)) event.preventDefault();
  }

  function zoom(event: KeyboardEvent) {
    if (!isTyping(event) && !inDialog(event) && view.zoomByKey(event)) event.preventDefault();
  }

  /** A plain wheel scrolls the lanes. */
  const useWheel: Attachment<HTMLElement> = (plot) =>
    on(
      plot,
      'wheel',
      (event) => {
        const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
        if (event.ctrlKey) view.zoom(Math.exp(event.deltaY / 300), timeAt(event.offsetX));
        else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) view.pan(sideways / width);
        else return;
        event.preventDefault();
      },
      { passive: false },
    );

  const reveal = (label: HTMLElement) => {
    label.scrollIntoView({ block: 'nearest' });
  };
</script>

<svelte:window onkeydown={zoom} />

<div class="chart pane" style:--lane="{laneHeight}px">
  <span class="corner note">{clockText(span.from).slice(0, 10)}</span>
  <div class="axis note" aria-hidden="true">
    {#each axis as { time, label } (time)}<span style:left="{xOf(time)}px">{label}</span>{/each}
  </div>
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
    bind:clientWidth={width}
    onpointerdown={press}
    onpointermove={({ offsetX }) => drag && (drag.to = offsetX)}
    onpointerup={release}
    onpointercancel={() => (drag = undefined)}
    onkeydown={useKey}
    {@attach useWheel}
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
  .corner,
  .axis {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 24px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    line-height: 23px;
  }
  .corner {
    padding-left: 12px;
  }
  .axis {
    overflow: hidden;
  }
  .axis span {
    position: absolute;
    padding-left: 4px;
    border-left: 1px solid var(--line);
    white-space: nowrap;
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
