<script lang="ts">
  import { activity } from '../../../../../resources/texts/activity.ts';
  import { common } from '../../../../../resources/texts/common.ts';
  import { query } from '../../../state/query.svelte.ts';
  import { replay } from '../../../state/replay.svelte.ts';
  import { offers } from '../../../state/terms.ts';
  import { t } from '../../../state/wording.ts';
  import Failure from '../../../ui/Failure.svelte';
  import Incidents from '../../incidents/Incidents.svelte';
  import { addressOf } from '../../investigate/question.ts';
  import { clockText } from '../span.ts';
  import Whose from '../Whose.svelte';
  import ZoomButtons from '../ZoomButtons.svelte';
  import { hourLength, type Figure } from './series.ts';
  import SiteChart from './SiteChart.svelte';
  import { SiteView } from './view.svelte.ts';

  const hasLog = $derived(offers('history'));
  const told = query('activity', () => (hasLog ? { reach: replay.reach } : null));
  const view = $derived(told.value && new SiteView(told.value));

  /** For a selected span, the question is about the middle of its worst hour. */
  function asking({ isNarrowed, hours }: SiteView, symptom: string, figure: Figure): string {
    const [worst] = isNarrowed ? hours.toSorted((a, b) => (b[figure] ?? 0) - (a[figure] ?? 0)) : [];
    return addressOf({ symptom, when: worst && clockText(worst.hour + hourLength / 2).slice(0, 16) });
  }
</script>

{#if !hasLog}
  <Whose />
{:else}
  <div class="pane">
    {#if view}
      {const { span, isNarrowed } = $derived(view)}
      {const [shown, total] = $derived([view.activity.hours.length, view.activity.total])}
      <SiteChart {view} />
      <div class="page">
        <div class="wrap">
          <h2>
            {t(activity.span, {
              from: clockText(span.from).slice(0, 16),
              to: clockText(span.to).slice(0, 16),
            })}
          </h2>
          <ZoomButtons {view} />
          <a class="button push" href={asking(view, 'everyone-logged-out', 'forcedLogins')}>
            {t(activity.whyLoggedOut)}
          </a>
          <a class="button" href={asking(view, 'slow', 'medianMs')}>{t(activity.whySlow)}</a>
        </div>
        {#if shown < total}<p class="muted">{t(activity.latestOnly, { shown, total })}</p>{/if}
        <Incidents from={isNarrowed ? span.from : undefined} until={isNarrowed ? span.to - 1 : undefined} />
      </div>
    {:else if told.problem}
      <div class="page"><Failure problem={told.problem} /></div>
    {:else}
      <p class="page muted" role="status">{t(common.loading)}</p>
    {/if}
  </div>
{/if}

<style>
  .page {
    --page-width: none;
    padding: 10px 16px 24px;
  }
  h2 {
    margin-right: 8px;
    font-variant-numeric: tabular-nums;
  }
</style>
