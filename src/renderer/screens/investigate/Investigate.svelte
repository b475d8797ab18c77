<script lang="ts">
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import { keepScroll } from '../../state/keep-scroll.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Answer from './Answer.svelte';
  import Notebook from './Notebook.svelte';
  import PickSubject from './PickSubject.svelte';
  import PickSymptom from './PickSymptom.svelte';
  import QuestionBar from './QuestionBar.svelte';
  import { questionIn } from './question.ts';

  const symptoms = query('symptoms', () => ({}));
  const question = $derived(questionIn(router.params));
  const guide = $derived(symptoms.value?.find(({ id }) => id === question.symptom));
  const asks = $derived({ person: guide?.person !== 'unused', place: guide?.place ?? true });
  const stage = $derived.by(() => {
    const { user, owner, site, url, page, key } = router.params;
    if (!guide && key === undefined) return 'symptom';
    if (asks.person && (user ?? owner) === undefined) return 'user';
    return asks.place && (site ?? url ?? page) === undefined ? 'site' : 'answer';
  });
  let jotted = $state(0);
</script>

<div class="screen">
  <div class="pane" {@attach keepScroll('investigate', symptoms.value !== undefined)}>
    <div class="page">
      <h1 class="unseen">{t(investigate.title)}</h1>
      {#if symptoms.value}
        {#if stage === 'symptom'}
          <PickSymptom all={symptoms.value} />
        {:else}
          <QuestionBar {question} {guide} {asks} complete={stage === 'answer'} />
          {#if stage === 'answer'}
            <Answer {question} onkept={() => (jotted += 1)} />
          {:else}
            {#key stage}<PickSubject what={stage} {question} optional={guide?.person !== 'needed'} />{/key}
          {/if}
        {/if}
      {/if}
    </div>
  </div>
  <Notebook bind:jotted />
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
