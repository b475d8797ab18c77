<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, RunSummary } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import ActionView from './ActionView.svelte';
  import ReadValues from './ReadValues.svelte';
  import StepSlots from './StepSlots.svelte';
  import Tone from './Tone.svelte';

  interface Props {
    run: Disclosed<RunSummary>;
    title: string;
    index: number;
    tab: 'explanation' | 'slots';
    differs: boolean;
    carries: boolean;
  }

  const { run, title, index, tab, differs, carries }: Props = $props();
  const answer = query('runStep', () => ({ run: run.run, index }));
  const step = $derived(answer.value);
  const repeatsOutcome = $derived(
    step?.actions.length === 1 &&
      step.actions.every(
        ({ title, commands, considered }) =>
          commands.length + considered.length === 0 && phraseText(title) === phraseText(step.outcome),
      ),
  );
  const setUp = $derived(step?.call?.setUp ?? 0);

  /** The keyboard must be able to scroll a pane that may hold no control. */
  const scrollable = (element: HTMLElement) => {
    element.tabIndex = 0;
  };
</script>

<section class="pane" aria-label={title} {@attach scrollable}>
  <Failure problem={answer.problem} />
  {#if step}
    <header class={['stack tight ruled', { differs }]}>
      <div class="inline">
        <h4>{title}</h4>
        <Tone tone={step.tone} />
        <span class="note number push">{step.time}</span>
      </div>
      {#if step.call}
        <dl class="facts">
          <dt>{t(common.request)}</dt>
          <dd class="request"><Value span={step.call.request} /></dd>
          <dt>{t(simulator.apiResponse)}</dt>
          <dd><Sentence phrase={step.outcome} /></dd>
        </dl>
      {:else}
        <p><Sentence phrase={step.outcome} /></p>
      {/if}
      {#if carries && run.backend !== currentCase.summary?.backend}<p class="note">
          {t(simulator.carried)}
        </p>{/if}
    </header>
    {#key step}
      {#if tab === 'slots'}
        <StepSlots {step} run={run.run} />
      {:else}
        <ReadValues result={step.result} />
        {#each step.actions.slice(setUp) as action, at (at)}
          {#if !repeatsOutcome}<ActionView {action} last={setUp + at === step.actions.length - 1} />{/if}
        {/each}
        {#if setUp > 0}
          <details>
            <summary class="muted">{t(simulator.apiSetUp, { count: setUp })}</summary>
            {#each step.actions.slice(0, setUp) as action, at (at)}<ActionView {action} last={false} />{/each}
          </details>
        {:else if step.actions.length === 0}
          <p class="muted padded">{t(simulator.noActions)}</p>
        {/if}
      {/if}
    {/key}
  {/if}
</section>

<style>
  header {
    min-height: 96px;
    padding: 10px 14px;
    background: var(--canvas);
  }
  .differs {
    box-shadow: inset 0 3px var(--warning);
  }
  h4 {
    font-size: 14px;
  }
  dl {
    --label-width: 72px;
  }
  .request {
    white-space: pre-wrap;
  }
  summary {
    padding: 5px 14px;
  }
</style>
