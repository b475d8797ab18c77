<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { overview } from '../../../../resources/texts/overview.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { keepScrollWhileFilling } from '../../state/keep-scroll.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Incidents from '../incidents/Incidents.svelte';
  import CaseNotices from './CaseNotices.svelte';
  import Checks from './Checks.svelte';
  import FileAccess from './FileAccess.svelte';
  import Finding from './Finding.svelte';
  import Reconciliation from './Reconciliation.svelte';
  import { isUnfolded } from '../../state/folding.ts';
  import Fold from '../../ui/Fold.svelte';
  import UsageCharts from './UsageCharts.svelte';
  import Verdict from './Verdict.svelte';

  const judgement = query('findings', () => ({}));
  const usage = query('usage', () => ({}));
  const catalog = query('catalog', () => ({}));
  const scriptable = query('scriptable', () => ({}));
  const ready = $derived([judgement, usage, catalog].every((part) => part.value ?? part.problem));
  const lacksStore = $derived(currentCase.summary?.stores.length === 0);
  const all = $derived(judgement.value?.findings ?? []);
  const findings = $derived(all.filter((finding) => !finding.advice));
  const advice = $derived(all.filter((finding) => finding.advice));
  const linksToAdvice = $derived(advice.some(({ rule }) => rule === router.params.finding));
  let incidents = $state<HTMLElement>();
  let unchecked = $state<HTMLElement>();
</script>

{#snippet list(listed: typeof all)}
  <div class="divided card">
    {#each listed as finding (finding.rule + finding.severity)}
      <Finding
        {finding}
        articles={catalog.value?.keys ?? []}
        scriptable={scriptable.value?.some(
          ({ rule, severity }) => rule === finding.rule && severity === finding.severity,
        ) ?? false}
        leads={ready && all.find(({ rule }) => rule === finding.rule) === finding}
      />
    {/each}
  </div>
{/snippet}

<div class="pane" {@attach keepScrollWhileFilling('overview', ready)}>
  <div class="page">
    <Failure problem={judgement.problem} />
    {#if judgement.value}
      <Verdict
        judgement={judgement.value}
        onunchecked={() => unchecked?.focus()}
        onincidents={() => {
          incidents?.scrollIntoView();
          incidents?.focus();
        }}
      />
      <CaseNotices />
      {#if offers('history')}<Reconciliation part="warnings" />{/if}
      <Failure problem={scriptable.problem} />
      {#if findings.length > 0}
        <section>
          <h2 class="section-title">{t(common.findings)}<span class="tag">{findings.length}</span></h2>
          {@render list(findings)}
        </section>
      {/if}
      {#if advice.length > 0}
        <section>
          <h2>
            <Fold part="advice" atFirst={linksToAdvice}>
              {t(overview.advice)}<span class="tag">{advice.length}</span>
            </Fold>
          </h2>
          {#if isUnfolded('advice', linksToAdvice)}{@render list(advice)}{/if}
        </section>
      {/if}
      {#if offers('history')}<div bind:this={incidents} tabindex="-1">
          <Incidents />
        </div>
        <Reconciliation part="tally" />{/if}
      <Failure problem={usage.problem} />
      {#if judgement.value.files}<FileAccess files={judgement.value.files} />{/if}
      {#if usage.value && !lacksStore}<UsageCharts usage={usage.value} />{/if}
      <Checks judgement={judgement.value} bind:unchecked />
    {/if}
  </div>
</div>

<style>
  .page {
    --page-width: 1480px;
    gap: 20px;
  }
</style>
