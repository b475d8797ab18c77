<script lang="ts">
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Phrase } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Finding from '../overview/Finding.svelte';
  import Awaited from './Awaited.svelte';
  import type { Change } from './change.ts';
  import Shifts from './Shifts.svelte';
  import Steps from './Steps.svelte';
  import ToReport from './ToReport.svelte';
  import Totals from './Totals.svelte';

  const { change, recommends, onretry }: { change: Change; recommends: boolean; onretry: () => unknown } =
    $props();
  const preflight = query('preflight', () => ({ ...change, listed: 0 }));
  const catalog = query('catalog', () => ({}));
</script>

{#snippet list(title: string, phrases: Phrase[])}
  {#if phrases.length > 0}
    <section>
      <h2 class="section-title">{title}</h2>
      <ul>
        {#each phrases as phrase, index (index)}<li><Sentence {phrase} /></li>{/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#if preflight.value}
  {const { rehearsal, findings, notChecked, notes, parameters, to, tried, affected, users } = $derived(
    preflight.value,
  )}
  <div class="inline">
    <h2>{t(rehearse.result)}</h2>
    <ToReport {change} recommend={recommends} />
  </div>
  {#if rehearsal}<Totals {rehearsal} />{/if}
  {#if notChecked.length > 0}
    <Notice severity="warning" title={t(rehearse.notChecked)}>
      {#each notChecked as { name, needs }, index (index)}
        <p><Sentence phrase={name} />: <Sentence phrase={needs} /></p>
      {/each}
    </Notice>
  {/if}
  <Shifts title={t(rehearse.added)} shifts={rehearsal?.addedBy ?? []} />
  <Shifts title={t(rehearse.avoided)} shifts={rehearsal?.avoidedBy ?? []} />
  <section>
    <h2 class="section-title">{t(rehearse.breaks)}</h2>
    {#if to}
      <p>{t(affected > 0 ? rehearse.moveFails : rehearse.moveWorks, { tried, affected, users })}</p>
    {:else if findings.length === 0}
      <p>{t(rehearse.nothingBreaks)}</p>
    {/if}
    {#if findings.length > 0}
      <div class="divided card">
        {#each findings as finding (finding.rule + finding.severity)}
          <Finding {finding} articles={catalog.value?.keys ?? []} leads={false} scriptable={false} foreseen />
        {/each}
      </div>
    {/if}
  </section>
  {@render list(t(rehearse.notes), notes)}
  {#if parameters.length > 0}
    <section>
      <h2 class="section-title">{t(rehearse.steps)}</h2>
      <Steps steps={parameters} />
    </section>
  {/if}
  {@render list(t(rehearse.assumptions), rehearsal?.assumptions ?? [])}
{:else}
  <Awaited problem={preflight.problem} label={t(rehearse.working)} {onretry} />
{/if}

<style>
  .inline h2 {
    font-size: 16px;
  }
  p + .card {
    margin-top: 8px;
  }
  ul {
    padding-left: 20px;
    list-style: disc;
  }
</style>
