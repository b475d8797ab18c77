<script lang="ts">
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { wholeNumber } from '../../state/fragment.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import PersonChooser from './PersonChooser.svelte';
  import Story from './Story.svelte';
  import { focusField } from '../../ui/focus.ts';

  const user = $derived(wholeNumber(router.params.user));
  const owner = $derived(router.params.owner);
  const at = $derived(wholeNumber(router.params.at));
  /** Stays the same while only the span and selection move. */
  const subject = $derived({ user, owner, at });
</script>

<h1 class="unseen">{t(timeline.title)}</h1>
{#if user === undefined && owner === undefined}
  <div class="pane">
    <div class="ask">
      <h2>{t(timeline.whose)}</h2>
      <p class="muted">{t(timeline.whoseHint)}</p>
      <div class="card" {@attach focusField}>
        <PersonChooser address={(id: number) => href('timeline', { user: id })} />
      </div>
    </div>
  </div>
{:else}
  {#key JSON.stringify([subject, currentCase.revision])}<Story {subject} />{/key}
{/if}

<style>
  .ask {
    display: grid;
    gap: 6px;
    max-width: 580px;
    margin: 0 auto;
    padding: 48px 24px 24px;
  }
  h2 {
    font-size: 20px;
  }
  .card {
    margin-top: 10px;
    padding: 10px;
  }
</style>
