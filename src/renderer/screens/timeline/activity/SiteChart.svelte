<script lang="ts">
  import { activity } from '../../../../../resources/texts/activity.ts';
  import { hasModifier } from '../../../state/keys.ts';
  import { t, wordCount } from '../../../state/wording.ts';
  import { focusIfIdle } from '../../../ui/focus.ts';
  import Axis from '../Axis.svelte';
  import { Gestures } from '../gestures.svelte.ts';
  import { clockText, ticks } from '../span.ts';
  import Bands from './Bands.svelte';
  import Legend from './Legend.svelte';
  import { bandHeight, bands, highest, hourLength, marksHeight, type Figure } from './series.ts';
  import type { SiteView } from './view.svelte.ts';

  const { view }: { view: SiteView } = $props();
  const { pointed } = $derived(view);
  const id = $props.id();
  const gestures = new Gestures(() => view);
  const axis = $derived(ticks(view.span, gestures.width / 100));
  const caption = $derived(pointed ? clockText(pointed.hour).slice(0, 16) : t(activity.highest));

  function valueOf(figure: Figure): string {
    const value = pointed ? pointed[figure] : highest(view.hours, figure);
    if (value === null) return '–';
    return figure.endsWith('Ms') ? t(activity.ms, { value: wordCount(value) }) : wordCount(value);
  }

  const spoken = $derived(
    [caption, ...bands.flat().map(([figure]) => `${t(activity[figure])} ${valueOf(figure)}`)].join(', '),
  );
</script>

<svelte:window onkeydown={gestures.useKey} />

<div class="chart" style:--marks="{marksHeight}px" style:--band="{bandHeight}px">
  <span class="corner note clip">{caption}</span>
  <Axis ticks={axis} xOf={gestures.xOf} />
  <ul>
    <li class="marks">{t(activity.marks)}</li>
    {#each bands as figures, index (index)}
      <li>
        {#each figures as [figure, colour] (figure)}
          <span class="inline">
            <span class="swatch" style:background={colour}></span>
            <span class="clip">{t(activity[figure])}</span>
            <strong class="push number">{valueOf(figure)}</strong>
          </span>
        {/each}
      </li>
    {/each}
  </ul>
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-label={t(activity.chart)}
    aria-describedby={id}
    aria-valuemin={0}
    aria-valuemax={view.hours.length}
    aria-valuenow={pointed ? view.hours.indexOf(pointed) + 1 : 0}
    aria-valuetext={spoken}
    bind:clientWidth={gestures.width}
    onpointerdown={gestures.press}
    onpointermove={(event) => {
      gestures.move(event);
      view.pointAt(gestures.timeAt(event.offsetX));
    }}
    onpointerup={(event) => {
      if (gestures.release(event) && pointed)
        view.show({ from: pointed.hour, to: pointed.hour + hourLength });
    }}
    onpointerleave={() => (view.pointed = undefined)}
    onpointercancel={gestures.cancel}
    onkeydown={(event) => {
      if (!hasModifier(event) && !event.shiftKey && view.walkByKey(event.key)) event.preventDefault();
    }}
    {@attach gestures.useWheel}
    {@attach focusIfIdle}
  >
    <Bands {view} {gestures} gridTimes={axis.map(({ time }) => time)} />
  </div>
</div>
<Legend {view} hintId={id} />

<style>
  .chart {
    display: grid;
    grid-template-columns: 252px minmax(0, 1fr);
    background: var(--surface);
  }
  .corner,
  li {
    padding: 0 10px 0 12px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }
  .corner {
    line-height: 23px;
  }
  li {
    display: grid;
    height: var(--band);
    align-content: center;
    line-height: 18px;
  }
  .marks {
    height: var(--marks);
  }
  .swatch {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 2px;
  }
  .plot {
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
</style>
