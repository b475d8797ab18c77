<script lang="ts">
  import { activity } from '../../../../../resources/texts/activity.ts';
  import { hasModifier } from '../../../state/keys.ts';
  import { t, wordCount } from '../../../state/wording.ts';
  import { Gestures } from '../gestures.svelte.ts';
  import { clockText } from '../span.ts';
  import TimeChart from '../TimeChart.svelte';
  import Bands from './Bands.svelte';
  import Legend from './Legend.svelte';
  import { bandHeight, bands, highest, hourLength, marksHeight, type Figure } from './series.ts';
  import type { SiteView } from './view.svelte.ts';

  const { view }: { view: SiteView } = $props();
  const { pointed } = $derived(view);
  const id = $props.id();
  const gestures = new Gestures(() => view);
  const shade = $derived.by(() => {
    if (!pointed) return undefined;
    const x = gestures.xOf(pointed.hour);
    return { x, width: Math.max(2, gestures.xOf(pointed.hour + hourLength) - x), fill: 'var(--selected)' };
  });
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

<TimeChart
  {gestures}
  {shade}
  corner={caption}
  rows={[marksHeight, ...bands.map(() => bandHeight)]}
  aria-label={t(activity.chart)}
  aria-describedby={id}
  aria-valuemin={0}
  aria-valuemax={view.hours.length}
  aria-valuenow={pointed ? view.hours.indexOf(pointed) + 1 : 0}
  aria-valuetext={spoken}
  onpointermove={(event: PointerEvent) => {
    gestures.move(event);
    view.pointAt(gestures.timeAt(event.offsetX));
  }}
  onpointerup={(event: PointerEvent) => {
    if (gestures.release(event) && pointed) view.show({ from: pointed.hour, to: pointed.hour + hourLength });
  }}
  onpointerleave={() => (view.pointed = undefined)}
  onkeydown={(event: KeyboardEvent) => {
    if (!hasModifier(event) && !event.shiftKey && view.walkByKey(event.key)) event.preventDefault();
  }}
>
  {#snippet titles()}
    <li>{t(activity.marks)}</li>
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
  {/snippet}
  <Bands {view} {gestures} />
  {#snippet legend()}<Legend {view} hintId={id} />{/snippet}
</TimeChart>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    line-height: 18px;
  }
  .swatch {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 2px;
  }
</style>
