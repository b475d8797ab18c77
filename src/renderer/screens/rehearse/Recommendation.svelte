<script lang="ts">
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t, wordCount } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Awaited from './Awaited.svelte';
  import { isEmpty, rehearseHref, type Change } from './change.ts';
  import Delta from './Delta.svelte';
  import Steps from './Steps.svelte';
  import ToReport from './ToReport.svelte';

  const { change, onretry }: { change: Change; onretry: () => unknown } = $props();
  const recommendation = query('recommend', () => change);
</script>

{#if recommendation.value}
  {const { summary, tried, parameters } = $derived(recommendation.value)}
  <section class="answer stack card" aria-label={t(rehearse.recommendation)}>
    <div class="inline">
      <h2 class="muted">{t(rehearse.recommendation)}</h2>
      {#if isEmpty(change)}<ToReport {change} recommend />{/if}
    </div>
    <p class="lead"><Sentence phrase={summary} /></p>
    <Steps steps={parameters} />
    {#if tried.length > 0}
      <table>
        <thead>
          <tr>
            <th>{t(rehearse.tried)}</th>
            <th class="number">{t(rehearse.count)}</th>
            <th class="number">{t(rehearse.difference)}</th>
          </tr>
        </thead>
        <tbody>
          {#each tried as trial, index (index)}
            <tr>
              <td>
                <a href={rehearseHref(trial.change)}>{phraseText(trial.label)}</a>
                {#if trial.best}<span class="tag">{t(rehearse.best)}</span>{/if}
              </td>
              <td class="number">{wordCount(trial.incidents)}</td>
              <td class="number"><Delta by={-trial.fewer} /></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </section>
{:else if recommendation.value === null}
  <Notice severity="info" title={t(rehearse.needsLog)} />
{:else}
  <Awaited problem={recommendation.problem} label={t(rehearse.trying)} {onretry} />
{/if}

<style>
  section {
    border-left-color: var(--good);
  }
</style>
