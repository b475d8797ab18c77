<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Search from '@lucide/svelte/icons/search';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Disclosed, FindingResult, KeyArticle } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { dialogs } from '../../state/dialogs.svelte.ts';
  import { href, linkHref } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Symptoms from '../../ui/Symptoms.svelte';
  import Trials from '../rehearse/Trials.svelte';
  import RemedyScript from './RemedyScript.svelte';
  import Evidence from './Evidence.svelte';
  import { flip, isUnfolded } from './folding.ts';

  interface Props {
    finding: Disclosed<FindingResult>;
    articles: Disclosed<KeyArticle>[];
    /** Whether a link to its rule should land here. */
    leads: boolean;
    /** Whether a script can cure it. */
    scriptable: boolean;
    /** It has yet to happen, so an investigation of the case would deny it. */
    foreseen?: boolean;
  }

  const { finding, articles, leads, scriptable, foreseen = false }: Props = $props();
  const part = $derived(`${finding.rule}.${finding.severity}`);
  const linked = $derived(router.params.finding === finding.rule);
  const unfolded = $derived(isUnfolded(part, linked || finding.severity !== 'info'));
  const investigable = $derived(finding.symptoms.length > 0 && !foreseen);
  const start = $derived(
    finding.symptoms.length === 1 ? { symptom: finding.symptoms[0]?.id } : { finding: finding.rule },
  );
  const trials = query('trials', () => (foreseen ? null : { rule: finding.rule }));
  const keys = $derived(articles.filter(({ kind }) => finding.keys.includes(kind)));
  const assumed = $derived(
    currentCase.summary?.settings.filter(({ name }) => finding.assumed.includes(name)) ?? [],
  );

  function land(button: HTMLElement) {
    if (!leads || !linked || 'overview' in router.scrolls) return;
    const frame = requestAnimationFrame(() => {
      button.scrollIntoView({ block: 'start' });
      button.focus();
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }

  function foldByKey({ key, altKey }: KeyboardEvent) {
    if (!altKey && key === (unfolded ? 'ArrowLeft' : 'ArrowRight')) flip(part);
  }
</script>

<article aria-label={phraseText(finding.name)}>
  <div class={['row', { linked }]}>
    <h3>
      <button
        aria-expanded={unfolded}
        onclick={() => {
          flip(part);
        }}
        onkeydown={foldByKey}
        {@attach land}
      >
        {#if unfolded}<ChevronDown />{:else}<ChevronRight />{/if}
        <span class="severity"><Badge severity={finding.severity} /></span>
        {phraseText(finding.name)}
      </button>
    </h3>
    <p><Sentence phrase={finding.title} /></p>
    <code class="note">
      {finding.rule}{finding.checklist === undefined ? '' : ` #${String(finding.checklist)}`}
    </code>
  </div>
  {#if unfolded}
    <dl class="facts">
      <dt>{t(overview.reason)}</dt>
      <dd><Sentence phrase={finding.reason} /></dd>
      <dt>{t(overview.remedy)}</dt>
      <dd>
        <Sentence phrase={finding.remedy} />
        <Trials trials={trials.value} />
        {#if investigable || scriptable}
          <div class="wrap actions">
            {#if investigable}
              <a class="button" href={href('investigate', start)}>
                <Search />{t(overview.investigate)}
              </a>
            {/if}
            {#if scriptable}<RemedyScript {finding} />{/if}
          </div>
        {/if}
      </dd>
      <Symptoms symptoms={finding.symptoms} linked={!foreseen} />
      {#if assumed.length > 0}
        <dt>{t(overview.assumed)}</dt>
        <dd class="wrap">
          {#each assumed as { name, label, display } (name)}<button
              aria-haspopup="dialog"
              onclick={() => (dialogs.caseDetails = true)}
            >
              <Badge severity="warning" label="{phraseText(label)}: {phraseText(display)}" />
            </button>{/each}
        </dd>
      {/if}
      {#if keys.length > 0}
        <dt>{t(overview.keys)}</dt>
        <dd class="wrap keys">
          {#each keys as { kind, pattern } (kind)}<a class="code" href={linkHref({ to: 'key', kind })}>
              {pattern}
            </a>{/each}
        </dd>
      {/if}
      {#if finding.evidence.length > 0}
        <dt>{t(overview.evidence)}</dt>
        <dd><Evidence {finding} part="{part}.evidence" /></dd>
      {/if}
    </dl>
  {/if}
</article>

<style>
  article:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .row {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 14px;
    padding: 8px 16px 8px 10px;
  }
  .row:hover {
    background: var(--canvas);
  }
  .row.linked {
    background: var(--selected);
  }
  h3 {
    flex: none;
    max-width: 45%;
  }
  h3 button {
    display: flex;
    align-items: baseline;
    gap: 6px;
    outline: none;
    scroll-margin-top: 24px;
  }
  h3 button > :global(svg),
  .severity {
    align-self: center;
  }
  /* The whole row folds, while links in the sentence stay on top. */
  h3 button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  h3 button:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  p {
    flex: 1;
  }
  p :global(a) {
    position: relative;
  }
  code {
    white-space: nowrap;
  }
  .severity {
    display: flex;
    flex: 0 0 88px;
  }
  dl {
    --label-width: 80px;
    padding: 2px 16px 14px 31px;
  }
  .actions {
    margin-top: 6px;
  }
  .keys {
    gap: 6px 14px;
  }
</style>
