<script lang="ts">
  import { common } from '../../../../../resources/texts/common.ts';
  import { entries } from '../../../../../resources/texts/entries.ts';
  import { items } from '../../../../../resources/texts/items.ts';
  import { href, linkHref } from '../../../state/links.ts';
  import { masked } from '../../../state/query.svelte.ts';
  import { phraseText, t } from '../../../state/wording.ts';
  import Badge from '../../../ui/Badge.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import RevealButton from '../../../ui/RevealButton.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import Value from '../../../ui/Value.svelte';
  import Fields from '../Fields.svelte';
  import { unquoted } from '../raw-text.ts';
  import RawText from '../RawText.svelte';
  import Tree from './Tree.svelte';

  const { id, search }: { id: number; search: string | undefined } = $props();
  let revealing = $state(false);
  const found = masked(
    'entry',
    () => ({ id }),
    () => revealing,
  );
  const entry = $derived(found.value);
</script>

<section class="pane detail divided" aria-label={t(entries.detail)}>
  <Failure problem={found.problem} />
  {#if entry}
    {const owner = $derived(entry.owner.link?.to === 'owner' ? entry.owner.link.owner : undefined)}
    <div class="stack padded">
      <div class="inline">
        <h2 class="lead clip" title={entry.key.text}>{entry.key.text || t(items.unnamed)}</h2>
        <a class="note rigid" href={linkHref({ to: 'key', kind: entry.article.kind })}>
          {phraseText(entry.keyTitle)}
        </a>
        <RevealButton bind:revealing />
      </div>
      <p><Sentence phrase={entry.summary} /></p>
      {#if entry.findings.length > 0}
        <p class="wrap">
          {#each entry.findings as { rule, severity, name } (rule + severity)}
            <span class="inline">
              <Badge {severity} /><a href={linkHref({ to: 'finding', rule })}>{phraseText(name)}</a>
            </span>
          {/each}
        </p>
      {/if}
      <Tree entry={id} {revealing} />
    </div>
    <div class="stack padded">
      <Fields group={entry.storage} />
      <dl class="facts">
        <dt>{t(common.session)}</dt>
        <dd><Value span={entry.owner} /></dd>
        {#if entry.page.text}<dt>{t(common.application)}</dt>
          <dd><Value span={entry.page} /></dd>{/if}
      </dl>
      <p class="wrap spaced">
        <a href={href('entries', { view: 'sessions', owner })}>{t(items.wholeSession)}</a>
        <a href={href('simulator', { entry: id })}>{t(entries.simulate)}</a>
      </p>
    </div>
    {#if revealing}<div class="stack padded">
        <RawText
          value={{ ...entry.value, text: unquoted(entry.value.text) }}
          clipped={entry.clipped}
          {search}
        />
      </div>{/if}
  {/if}
</section>
