<script lang="ts">
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { shownSteps, unsupposed, type Incident, type Question } from './question.ts';
  import Step from './Step.svelte';
  import Verdict from './Verdict.svelte';
  import type { NotebookEditor } from './notebook-editor.svelte.ts';

  interface Props {
    question: Question;
    /** The latest in the log. */
    incident: Incident | undefined;
    editor: NotebookEditor;
  }
  const { question, incident, editor }: Props = $props();

  const answer = query('explain', () => question);
  /** How many steps are shown while stepping through. */
  const reached = $derived(Number(router.params.step ?? Infinity));
  const steps = $derived(answer.value ? shownSteps(answer.value) : []);
  const stepping = $derived(reached <= steps.length);
  const isSupposing = $derived(Object.keys(question.suppose ?? {}).length > 0);
  const showUpTo = (step: number | null) => {
    router.amend({ step });
  };
</script>

<Failure problem={answer.problem} />
{#if isSupposing}
  <Notice severity="warning">
    <p>
      {t(investigate.supposing)}
      <a href={router.with(unsupposed(router.params))}>{t(investigate.unsuppose)}</a>
    </p>
  </Notice>
{/if}
{#if answer.value}
  {#if !stepping}{#key question}<Verdict
        explanation={answer.value}
        {question}
        {incident}
        {editor}
      />{/key}{/if}
  <section>
    <div class="section-title">
      <h2>{t(investigate.steps)}</h2>
      <span class="push">
        <Segments
          label={t(investigate.pace)}
          options={[
            ['all', t(investigate.atOnce)],
            ['steps', t(investigate.stepwise)],
          ]}
          bind:value={
            () => (stepping ? 'steps' : 'all'),
            (pace) => {
              showUpTo(pace === 'steps' ? 1 : null);
            }
          }
        />
      </span>
    </div>
    <ol class="card divided">
      {#each steps.slice(0, reached) as step, index (index)}<Step {step} number={index + 1} />{/each}
    </ol>
  </section>
  {#if stepping}
    <p class="inline">
      <button
        class="button primary"
        onclick={() => {
          showUpTo(reached + 1);
        }}
      >
        {t(investigate.nextStep)}
      </button>
      <button
        class="button"
        onclick={() => {
          showUpTo(null);
        }}
      >
        {t(investigate.toVerdict)}
      </button>
    </p>
  {/if}
{/if}
