<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { entries } from '../../../../resources/texts/entries.ts';
  import { history } from '../../../../resources/texts/history.ts';
  import { href, linkHref } from '../../state/links.ts';
  import { masked } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Failure from '../../ui/Failure.svelte';
  import RevealButton from '../../ui/RevealButton.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import Fields from './Fields.svelte';
  import RawText from './RawText.svelte';
  import RedisReading from './RedisReading.svelte';
  import { holdsMask } from './raw-text.ts';

  const { id, asOf, search }: { id: number; asOf: string | undefined; search: string | undefined } = $props();
  let revealedId = $state<number | null>(null);
  const found = masked(
    'entry',
    () => ({ id, asOf }),
    () => revealedId === id,
  );
  const entry = $derived(found.value);

  $effect(() => {
    if (revealedId !== id) revealedId = null;
  });
</script>

<section class="pane detail divided" aria-label={t(entries.detail)}>
  <Failure problem={found.problem} />
  {#if entry}
    {#key entry.id}
      <div class="stack padded">
        <div class="inline">
          <h2 class="lead"><Sentence phrase={entry.keyTitle} /></h2>
          {#if entry.readOnce}<span class="tag">{t(entries.readOnce)}</span>{/if}
          {#if entry.provenance && entry.provenance !== 'captured'}<span class="tag">
              {t(history.replayed)}
            </span>{/if}
          {#if revealedId === id || holdsMask(entry)}
            <RevealButton bind:revealing={() => revealedId === id, (on) => (revealedId = on ? id : null)} />
          {/if}
        </div>
        <dl class="facts">
          <dt>{t(common.key)}</dt>
          <dd><Value span={entry.key} /></dd>
          <dt>{t(common.owner)}</dt>
          <dd><Value span={entry.owner} /> <span class="note">{phraseText(entry.ownerTitle)}</span></dd>
          {#if entry.user}<dt>{t(common.user)}</dt>
            <dd><Value span={entry.user} /></dd>{/if}
          {#if entry.site}<dt>{t(common.site)}</dt>
            <dd><Value span={entry.site} /></dd>{/if}
          {#if entry.page.text && entry.page.text !== entry.site?.note}<dt>{t(common.page)}</dt>
            <dd><Value span={entry.page} /></dd>{/if}
        </dl>
        <p class="wrap spaced">
          <a href={linkHref({ to: 'key', kind: entry.article.kind })}>{t(entries.article)}</a>
          {#if asOf === undefined}<a href={href('simulator', { entry: entry.id })}>
              {t(entries.simulate)}
            </a>{/if}
          {#if asOf === undefined && entry.owner.link?.to === 'owner'}
            <a href={href('simulator', { owner: entry.owner.link.owner })}>{t(entries.simulateOwner)}</a>
          {/if}
          {#if entry.user?.link?.to === 'user'}
            <a href={href('timeline', { user: entry.user.link.user })}>{t(common.onTimeline)}</a>{/if}
        </p>
      </div>
      {#if entry.findings.length > 0}
        <div class="stack padded">
          <h3>{t(entries.citedBy)}</h3>
          {#each entry.findings as { rule, severity, name } (rule + severity)}
            <p class="inline">
              <Badge {severity} /><a href={linkHref({ to: 'finding', rule })}>{phraseText(name)}</a>
            </p>
          {/each}
        </div>
      {/if}
      {#each entry.groups as group, index (index)}<div class="stack padded"><Fields {group} /></div>{/each}
      {#if entry.reading}<div class="stack padded"><RedisReading {entry} reading={entry.reading} /></div>{/if}
      <div class="stack padded"><Fields group={entry.storage} /></div>
      <div class="stack padded">
        {#if entry.provenance === 'untold'}<p class="muted">
            <Sentence phrase={entry.summary} />
          </p>{:else}<RawText value={entry.value} clipped={entry.clipped} search={search?.trim()} />{/if}
      </div>
    {/key}
  {/if}
</section>
