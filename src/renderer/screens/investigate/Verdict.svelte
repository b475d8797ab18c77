<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Clock from '@lucide/svelte/icons/clock';
  import Copy from '@lucide/svelte/icons/copy';
  import Play from '@lucide/svelte/icons/play';
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { href, linkHref } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import type { Question } from './question.ts';

  const {
    explanation,
    question,
    onkept,
  }: { explanation: Result<'explain'>; question: Question; onkept: () => void } = $props();
  const { verdict, user } = $derived(explanation);

  const judgement = query('findings', () => ({}));
  const findings = $derived(
    verdict.rules.flatMap((id) => judgement.value?.findings.find(({ rule }) => rule === id) ?? []),
  );
  const tone = $derived(
    verdict.outcome === 'need-data' ? 'warning' : verdict.outcome === 'duplicate' ? 'error' : '',
  );
  let copying = $state<'copyReply' | 'copied' | 'notCopied'>('copyReply');
  let kept = $state(false);

  /** The reply leaves this computer, so it is asked for again, with the masks of a report. */
  async function copyReply() {
    const answer = await ask('explain', question, 'outside-with-names');
    if (!answer.ok) return;
    copying = await navigator.clipboard.writeText(phraseText(answer.value.verdict.reply)).then(
      () => 'copied' as const,
      () => 'notCopied' as const,
    );
  }

  async function keep() {
    kept = (await ask('jot', { question })).ok;
    onkept();
    await currentCase.refresh();
  }
</script>

<section class="card" aria-label={t(investigate.verdict)}>
  <div class="inline">
    <h2 class="muted">{t(investigate.verdict)}</h2>
    <strong class="tag {tone}">{phraseText(verdict.label)}</strong>
    <code class="note push">{verdict.outcome}</code>
  </div>
  <p class="summary" aria-live="polite"><Sentence phrase={verdict.summary} /></p>
  <dl class="facts">
    <dt>{t(investigate.forUser)}</dt>
    <dd><Sentence phrase={verdict.userRemedy} /></dd>
    <dt>{t(investigate.forAdmin)}</dt>
    <dd><Sentence phrase={verdict.adminRemedy} /></dd>
    {#if verdict.fixedIn}<dt>{t(investigate.fixedIn)}</dt>
      <dd>{verdict.fixedIn}</dd>{/if}
    {#if findings.length > 0}
      <dt>{t(common.finding)}</dt>
      <dd class="wrap">
        {#each findings as { rule, name } (rule)}<a href={linkHref({ to: 'finding', rule })}>
            {phraseText(name)}
          </a>{/each}
      </dd>
    {/if}
  </dl>
  <div class="wrap">
    <button class="button primary" onclick={copyReply}>
      <Copy /><span aria-live="polite">{t(investigate[copying])}</span>
    </button>
    <button class="button" onclick={keep}><Bookmark />{t(kept ? investigate.kept : investigate.keep)}</button>
    {#if verdict.script}<a class="button" href={href('simulator', { script: verdict.script })}>
        <Play />{t(investigate.replay)}
      </a>{/if}
    {#if user !== null}<a class="button" href={href('timeline', { user, at: verdict.moment })}>
        <Clock />{t(investigate.timeline)}
      </a>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 10px;
    padding: 12px 18px 14px;
    border-left: 3px solid var(--accent);
  }
  .summary {
    font-size: 15px;
    line-height: 1.7;
  }
  dl {
    --label-width: max-content;
  }
</style>
