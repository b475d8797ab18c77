<script lang="ts">
  import Rows3 from '@lucide/svelte/icons/rows-3';
  import { catalog } from '../../../../resources/texts/catalog.ts';
  import { common } from '../../../../resources/texts/common.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { entriesHref } from '../../state/links.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Symptoms from '../../ui/Symptoms.svelte';
  import type { Item } from './contents.ts';

  const { article }: Pick<Item, 'article'> = $props();
  const key = $derived('category' in article ? article : undefined);
  const stores = ['rdb', 'redis'] as const;
</script>

<div class="pane">
  <article aria-label={t(catalog.article)}>
    <div>
      <p class="note">{article.system} · {key ? phraseText(key.category) : t(catalog.ownerKinds)}</p>
      <div class="inline">
        <h2 class="headline"><Sentence phrase={article.title} /></h2>
        {#if currentCase.summary && key?.holdsEntries !== false}
          <a
            class="button push"
            href={entriesHref(key ? { keyKind: key.kind } : { ownerKind: article.kind })}
          >
            <Rows3 />{t(catalog.showEntries)}
          </a>
        {/if}
      </div>
      <p class="wrap">
        <code>{article.pattern}</code>
        {#if key?.since}<span class="tag">{t(catalog.since, { release: key.since })}</span>{/if}
        {#if key?.brokenOnRedis}<Badge severity="warning" label={t(catalog.brokenOnRedis)} />{/if}
      </p>
    </div>
    <p class="purpose"><Sentence phrase={article.purpose} /></p>
    <dl class="facts">
      {#if key}
        <dt>{t(catalog.scope)}</dt>
        <dd><Sentence phrase={key.scope} /></dd>
      {/if}
      {#if key?.writer}
        <dt>{t(catalog.writer)}</dt>
        <dd><Sentence phrase={key.writer} /></dd>
      {/if}
      {#if key?.holdsEntries !== false}
        <dt>{t(common.lifetime)}</dt>
        <dd class="halves">
          {#each stores as store (store)}<div class="inset">
              <p class="note">{t(common[store])}</p>
              <Sentence phrase={article.lifetime[store]} />
            </div>{/each}
        </dd>
      {/if}
      <dt>{t(catalog.sensitivity)}</dt>
      <dd>{t(catalog[article.sensitivity])}</dd>
    </dl>
    {#if key}
      <dl class="facts">
        <dt>{t(key.holdsEntries === false ? catalog.pitfall : catalog.trouble)}</dt>
        <dd><Sentence phrase={key.trouble} /></dd>
        <Symptoms symptoms={key.symptoms} />
        {#if key.screenMessages.length > 0}
          <dt>{t(catalog.screenMessages)}</dt>
          <dd>
            {#each key.screenMessages as phrase, index (index)}<p class="message">
                <Sentence {phrase} />
              </p>{/each}
          </dd>
        {/if}
      </dl>
    {/if}
  </article>
</div>

<style>
  article {
    display: grid;
    gap: 16px;
    max-width: 920px;
    padding: 20px 28px;
  }
  code {
    margin-right: 6px;
    font-size: 13px;
  }
  .purpose {
    font-size: 14px;
  }
  dl {
    --label-width: 150px;
    row-gap: 12px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
  .message {
    margin-bottom: 6px;
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
  }
</style>
