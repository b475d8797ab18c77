<script lang="ts">
  import { keepScroll } from '../../state/keep-scroll.ts';
  import { letterhead } from '../../state/letterhead.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import Answer from './Answer.svelte';
  import Notebook from './Notebook.svelte';
  import PickSubject from './PickSubject.svelte';
  import PickSymptom from './PickSymptom.svelte';
  import QuestionBar from './QuestionBar.svelte';
  import { questionIn, type Question } from './question.ts';
  import Failure from '../../ui/Failure.svelte';
  import { NotebookEditor } from './notebook-editor.svelte.ts';

  const symptoms = query('symptoms', () => ({}));
  const question = $derived(questionIn(router.params));
  const guide = $derived(symptoms.value?.find(({ id }) => id === question.symptom));
  const startKey = $derived(question.symptom === undefined ? question.key : undefined);
  const ofKey = query('keyAsks', () => (startKey === undefined ? null : { key: startKey }));
  // A key that is refused goes straight to the answer, which says why.
  const needs = $derived(guide ?? ofKey.value ?? ({ person: 'unused', place: false } as const));
  const asks = $derived({ person: needs.person !== 'unused', place: needs.place });
  const stage = $derived.by(() => {
    const { user, owner, site, url, page } = router.params;
    if (!guide && startKey === undefined) return 'symptom';
    if (!guide && !ofKey.value && !ofKey.problem) return 'waiting';
    if (asks.person && (user ?? owner) === undefined) return 'user';
    return asks.place && (site ?? url ?? page) === undefined ? 'site' : 'answer';
  });
  // Choosing an incident changes only the time, on which the list does not depend.
  const timeless = $derived(stage === 'answer' ? JSON.stringify({ ...question, when: undefined }) : null);
  const others = query('alternatives', () => (timeless === null ? null : (JSON.parse(timeless) as Question)));
  const editor = new NotebookEditor();

  $effect(() => {
    if (router.params.words) letterhead.inReplyTo = router.params.words;
  });
</script>

<div class="screen">
  <div class="pane" {@attach keepScroll('investigate', symptoms.value !== undefined)}>
    <div class="page">
      <Failure problem={symptoms.problem} />
      {#if symptoms.value}
        {#if stage === 'symptom'}
          <PickSymptom all={symptoms.value} />
        {:else if stage !== 'waiting'}
          <QuestionBar {question} {guide} {asks} others={others.value} complete={stage === 'answer'} />
          {#if stage === 'answer'}
            <Answer {question} incident={others.value?.incidents[0]} {editor} />
          {:else}
            {#key stage}<PickSubject what={stage} {question} optional={needs.person !== 'needed'} />{/key}
          {/if}
        {/if}
      {/if}
    </div>
  </div>
  <Notebook {editor} />
</div>

<style>
  .screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(200px, 20vw, 340px);
    height: 100%;
  }
  .page {
    padding: 16px 24px 40px;
  }
  .page :global(.ask) {
    font-size: 17px;
  }
</style>
