<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Search from '@lucide/svelte/icons/search';
  import Telescope from '@lucide/svelte/icons/telescope';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Disclosed, FindingResult, KeyArticle } from '../../../engine/api/protocol.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { rehearseHref } from '../rehearse/change.ts';
  import Concerned from './Concerned.svelte';
  import FindingFacts from './FindingFacts.svelte';
  import RemedyScript from './RemedyScript.svelte';
  import { flip, isUnfolded } from '../../state/folding.ts';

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
  const unfolded = $derived(isUnfolded(part, linked || (foreseen && finding.severity !== 'info')));
  const investigable = $derived(finding.symptoms.length > 0 && !foreseen);
  const start = $derived(
    finding.symptoms.length === 1 ? { symptom: finding.symptoms[0]?.id } : { finding: finding.rule },
  );
  const trials = query('trials', () => (foreseen ? null : { rule: finding.rule }));
  const trial = $derived(trials.value?.[0]);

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
  <div class={['row inline', { linked }]}>
    {#if unfolded}<ChevronDown />{:else}<ChevronRight />{/if}
    <span class="severity"><Badge severity={finding.severity} /></span>
    <Concerned {finding} />
    <h3>
      <button
        aria-expanded={unfolded}
        title={phraseText(finding.title)}
        onclick={() => {
          flip(part);
        }}
        onkeydown={foldByKey}
        {@attach land}
      >
        {phraseText(finding.name)}
      </button>
    </h3>
    <p class={['grow muted', { clip: !unfolded }]}><Sentence phrase={finding.title} /></p>
    {#if !foreseen}
      <div class="inline actions">
        {#if investigable}
          <a
            class="button quiet"
            href={href('investigate', start)}
            aria-label={t(overview.investigate)}
            title={t(overview.investigate)}
          >
            <Search />
          </a>
        {/if}
        {#if scriptable}
          <RemedyScript {finding} />
        {:else if trial}
          <a class="button" href={rehearseHref(trial.change)} title={phraseText(trial.label)}>
            <Telescope />{t(overview.rehearse)}
          </a>
        {:else}
          <button
            class="button"
            aria-expanded={unfolded}
            onclick={() => {
              flip(part);
            }}
          >
            <Wrench />{t(overview.howToFix)}
          </button>
        {/if}
      </div>
    {/if}
  </div>
  {#if unfolded}<FindingFacts {finding} {articles} trials={trials.value} {part} {foreseen} />{/if}
</article>

<style>
  .row {
    position: relative;
    min-height: 36px;
    padding: 4px 10px;
  }
  .row:hover {
    background: var(--canvas);
  }
  .row.linked {
    background: var(--selected);
  }
  .severity {
    display: flex;
    flex: 0 0 80px;
  }
  h3 {
    flex: none;
    max-width: 40%;
  }
  h3 button {
    outline: none;
    scroll-margin-top: 24px;
  }
  /* The whole row folds, while its links and buttons stay on top. */
  h3 button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  h3 button:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .row :global(a),
  .actions > :global(.button) {
    position: relative;
    z-index: 1;
  }
  .actions {
    flex: none;
    gap: 4px;
  }
  .actions > :global(.button:not(.quiet)) {
    min-width: 142px;
  }
</style>
