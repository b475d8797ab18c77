<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Clock from '@lucide/svelte/icons/clock';
  import Mail from '@lucide/svelte/icons/mail';
  import Play from '@lucide/svelte/icons/play';
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { letterhead } from '../../state/letterhead.svelte.ts';
  import { href, linkHref } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import LetterheadFields from '../../ui/LetterheadFields.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import RemedyScript from '../overview/RemedyScript.svelte';
  import Trials from '../rehearse/Trials.svelte';
  import { altKey } from '../../ui/alt-key.ts';
  import { shownSteps, type Incident, type Question } from './question.ts';
  import { focusIfIdle } from '../../ui/focus.ts';
  import type { NotebookEditor } from './notebook-editor.svelte.ts';
  import { siteAround } from '../timeline/activity/address.ts';

  interface Props {
    explanation: Result<'explain'>;
    question: Question;
    incident: Incident | undefined;
    editor: NotebookEditor;
  }
  const { explanation, question, incident, editor }: Props = $props();
  const { title, verdict, user } = $derived(explanation);
  const steps = $derived(shownSteps(explanation));
  const decisive = $derived(steps.find((step) => step.decisive));

  /** Where every step passes, the last holds the evidence without being the cause. */
  const blamesStep = $derived(
    decisive !== steps.at(-1) || !['readable', 'not-session'].includes(verdict.outcome),
  );

  const judgement = query('findings', () => ({}));
  const findings = $derived(
    verdict.rules.flatMap((id) => judgement.value?.findings.find(({ rule }) => rule === id) ?? []),
  );
  const scriptable = query('scriptable', () => ({}));
  const hasScript = (finding: (typeof findings)[number]) =>
    scriptable.value?.some(({ rule, severity }) => rule === finding.rule && severity === finding.severity);
  const hasTimeline = $derived(offers('timeline') && (user ?? question.owner) !== undefined);
  const tone = $derived(
    verdict.whatIf || verdict.outcome === 'need-data'
      ? 'warning'
      : verdict.outcome === 'duplicate'
        ? 'error'
        : '',
  );
  /** What has been removed since may be this one. Keeping it twice does no harm. */
  let removalsWhenKept = $state<number>();
  const kept = $derived(removalsWhenKept === editor.removals);

  /** The reply leaves this computer, so it is asked for again, with the masks of a report. */
  async function reply() {
    const answer = await ask('explain', { ...question, letter: letterhead.letter }, 'outside-with-names');
    return answer.ok ? phraseText(answer.value.verdict.reply) : undefined;
  }

  let reading = $state(false);
  const outgoing = query(
    'explain',
    () => (reading ? { ...question, letter: letterhead.letter } : null),
    'outside-with-names',
  );

  function toReport() {
    router.go(href('report'));
  }

  async function keep() {
    const { removals } = editor;
    if (await editor.edit({ question })) removalsWhenKept = removals;
  }
</script>

<section class="answer stack card" aria-label={t(investigate.verdict)} tabindex="-1" {@attach focusIfIdle}>
  <div class="inline">
    <h2 class="muted">{t(investigate.verdict)}</h2>
    <strong class="tag {tone}">{phraseText(verdict.label)}</strong>
    {#if decisive && decisive.basis !== 'observed' && !verdict.whatIf && verdict.outcome !== 'need-data'}
      <span class="tag">{t(common[decisive.basis])}</span>
    {/if}
    {#if decisive}<button
        class="link push"
        onclick={() => document.querySelector<HTMLElement>('li.decisive')?.focus()}
      >
        {t(blamesStep ? investigate.toDecisive : investigate.toEvidence, {
          number: steps.indexOf(decisive) + 1,
          title: phraseText(decisive.title),
        })}
      </button>{/if}
  </div>
  <p class="summary" aria-live="polite"><Sentence phrase={verdict.summary} /></p>
  {#if incident && verdict.outcome === 'readable' && question.when === undefined}
    <Notice severity="info">
      <p>
        {t(investigate.earlier)}
        <a href={router.with({ when: incident.when })}>{phraseText(incident.label)}</a>
      </p>
    </Notice>
  {/if}
  <dl class="facts">
    <dt>{t(investigate.forUser)}</dt>
    <dd><Sentence phrase={verdict.userRemedy} /></dd>
    <dt>{t(investigate.forAdmin)}</dt>
    <dd><Sentence phrase={verdict.adminRemedy} /><Trials trials={verdict.trials} /></dd>
    {#if verdict.fixedIn}<dt>{t(investigate.fixedIn)}</dt>
      <dd>{verdict.fixedIn}</dd>{/if}
    {#if findings.length > 0}
      <dt>{t(common.finding)}</dt>
      <dd class="wrap">
        {#each findings as finding (finding.rule)}
          <a href={linkHref({ to: 'finding', rule: finding.rule })}>{phraseText(finding.name)}</a>
          {#if hasScript(finding)}<RemedyScript {finding} />{/if}
        {/each}
      </dd>
    {/if}
  </dl>
  <div class="wrap">
    <span class="inline" {@attach altKey('C')}>
      <CopyButton primary text={reply} label={t(investigate.copyReply)} />
    </span>
    {#if verdict.outcome === 'need-data' && verdict.lacksFiles !== false && !verdict.whatIf}<a
        class="button"
        href={href('open')}
      >
        <Mail />{t(investigate.askFor)}
      </a>{/if}
    <button class="button" onclick={kept ? toReport : keep} {@attach altKey('K')}>
      <Bookmark />{t(kept ? investigate.kept : investigate.keep)}
    </button>
    {#if verdict.script}<a
        class="button"
        href={href('simulator', { script: verdict.script, title: phraseText(title), step: 'last' })}
      >
        <Play />{t(investigate.replay)}
      </a>{/if}
    {#if hasTimeline}<a
        class="button"
        href={href('timeline', { user, owner: verdict.account ?? question.owner, at: verdict.moment })}
      >
        <Clock />{t(common.onTimeline)}
      </a>{/if}
    {#if verdict.since && !hasTimeline}
      <a class="button" href={siteAround(verdict.since)}><Clock />{t(common.onTimeline)}</a>
    {/if}
    <button class="link push" aria-expanded={reading} onclick={() => (reading = !reading)}>
      {t(investigate.readReply)}
    </button>
  </div>
  {#if outgoing.value}
    <div class="letter">
      <p class="inset reply">{phraseText(outgoing.value.verdict.reply)}</p>
      <LetterheadFields fields={['addressee', 'ticket', 'company', 'author', 'signature']} />
    </div>
  {/if}
</section>

<style>
  section {
    gap: 10px;
    outline: none;
  }
  .letter {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 280px;
    gap: 14px;
  }
  .reply {
    white-space: pre-wrap;
  }
  .summary {
    font-size: 15px;
    line-height: 1.7;
  }
  dd.wrap {
    column-gap: 12px;
  }
  dl {
    --label-width: max-content;
  }
</style>
