<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Disclosed, FindingResult, KeyArticle, Result } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { dialogs } from '../../state/dialogs.svelte.ts';
  import { linkHref } from '../../state/links.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Symptoms from '../../ui/Symptoms.svelte';
  import Trials from '../rehearse/Trials.svelte';
  import Evidence from './Evidence.svelte';

  interface Props {
    finding: Disclosed<FindingResult>;
    articles: Disclosed<KeyArticle>[];
    trials: Result<'trials'> | undefined;
    /** The finding's name among the folds of the address. */
    part: string;
    foreseen: boolean;
  }

  const { finding, articles, trials, part, foreseen }: Props = $props();
  const keys = $derived(articles.filter(({ kind }) => finding.keys.includes(kind)));
  const assumed = $derived(
    currentCase.summary?.settings.filter(({ name }) => finding.assumed.includes(name)) ?? [],
  );
</script>

<dl class="facts">
  <dt>{t(overview.reason)}</dt>
  <dd><Sentence phrase={finding.reason} /></dd>
  <dt>{t(overview.remedy)}</dt>
  <dd>
    <Sentence phrase={finding.remedy} />
    <Trials {trials} />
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
    <dd class="wrap spaced">
      {#each keys as { kind, pattern } (kind)}<a class="code" href={linkHref({ to: 'key', kind })}>
          {pattern}
        </a>{/each}
    </dd>
  {/if}
  {#if finding.evidence.length > 0}
    <dt>{t(overview.evidence)}</dt>
    <dd><Evidence {finding} part="{part}.evidence" /></dd>
  {/if}
  <dt>{t(overview.rule)}</dt>
  <dd>
    <code class="note">
      {finding.rule}{finding.checklist === undefined ? '' : ` #${String(finding.checklist)}`}
    </code>
  </dd>
</dl>

<style>
  dl {
    --label-width: 80px;
    padding: 2px 16px 14px 31px;
  }
</style>
