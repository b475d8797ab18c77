<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import type { Choice } from '../../ui/choice.ts';
  import Chooser from '../../ui/Chooser.svelte';
  import { notKnown, type Question } from './question.ts';
  import { subjectChoices } from './subject-choices.ts';
  import { focusField } from '../../ui/focus.ts';

  const { what, question, optional }: { what: 'user' | 'site'; question: Question; optional: boolean } =
    $props();

  let text = $state('');
  const typed = $derived(text.trim());
  const isUrl = $derived(what === 'site' && /^(?:https?:\/)?\//i.test(typed));
  const leads = query('leads', () => ({ symptom: question.symptom, user: question.user }));
  const found = query('suggest', () => (typed && !isUrl ? { text: typed, kinds: [what] } : null));
  const choosing = (id: number | string) => router.with({ [what]: id });

  const choices = $derived.by((): Choice[] | undefined => {
    if (isUrl) return [{ address: router.with({ url: typed }), label: t(investigate.thisUrl) }];
    if (typed) return found.value && subjectChoices(found.value, choosing);
    const likely = leads.value && subjectChoices(leads.value[`${what}s`], choosing);
    const skip =
      what === 'site' || optional ? [{ address: choosing(notKnown), label: t(common.notKnown) }] : [];
    return likely && [...likely, ...skip];
  });
</script>

<h2 class="ask">{t(what === 'user' ? investigate.who : investigate.where)}</h2>
<div class="card" {@attach focusField}>
  <Chooser
    label={t(what === 'user' ? common.findUser : investigate.findSite)}
    bind:text
    {choices}
    pending={(typed ? found : leads).pending}
    onchosen={() => (text = '')}
  />
  {#if typed && choices?.length === 0}<p class="note">
      {t(what === 'user' ? investigate.byUserId : investigate.bySiteId)}
    </p>{/if}
</div>

<style>
  p {
    padding: 0 10px;
  }
  .card {
    padding: 10px;
  }
</style>
