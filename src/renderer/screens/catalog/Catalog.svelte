<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { catalog } from '../../../../resources/texts/catalog.ts';
  import { moveByKey } from '../../state/keys.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Split from '../../ui/Split.svelte';
  import Article from './Article.svelte';
  import { contentsOf, type Item } from './contents.ts';
  import { focusField, keepInView } from '../../ui/focus.ts';

  const words = $derived(router.params.words ?? '');
  const found = query('catalog', () => ({ words }));
  const groups = $derived(found.value ? contentsOf(found.value) : []);
  const items = $derived(groups.flatMap(([, members]) => members));
  const current = $derived(
    items.find(({ param, article }) => router.params[param] === article.kind) ?? items[0],
  );
  const systems = $derived([...new Set(items.map(({ article }) => article.system))]);
  let list = $state<HTMLElement>();

  const idOf = ({ param, article }: Item) => `${param}-${article.kind}`;

  function select(item: Item | undefined) {
    if (item) router.amend({ key: null, owner: null, [item.param]: item.article.kind });
    list?.focus();
  }

  function move(event: KeyboardEvent) {
    moveByKey(event, current ? items.indexOf(current) : 0, items.length, (index) => {
      select(items[index]);
    });
  }
</script>

<Split name="catalog" initial={34}>
  {#snippet first()}
    <div class="column">
      <div class="stack toolbar search" role="search" {@attach focusField}>
        <SearchBox
          label={t(catalog.search)}
          value={words}
          onleave={() => list?.focus()}
          onsearch={(text: string) => {
            router.amend({ words: text || null, key: null, owner: null });
          }}
        />
        {#if current && systems.length > 1}
          <Segments
            label={t(catalog.system)}
            options={systems.map((system) => [system, system] as const)}
            bind:value={
              () => current.article.system,
              (system) => {
                const first = items.find(({ article }) => article.system === system);
                if (!first) return;
                document.getElementById(idOf(first))?.scrollIntoView();
                select(first);
              }
            }
          />
        {/if}
      </div>
      {#if current}
        <div
          bind:this={list}
          class="pane list"
          role="listbox"
          tabindex="0"
          aria-label={t(catalog.articles)}
          aria-activedescendant={idOf(current)}
          onkeydown={move}
        >
          {#each groups as [heading, members] (heading)}
            <div role="group" aria-label={heading}>
              <div class="heading note" aria-hidden="true">{heading}</div>
              {#each members as item (idOf(item))}
                <div
                  id={idOf(item)}
                  class="inline item"
                  role="option"
                  tabindex="-1"
                  aria-selected={item === current}
                  onfocus={() => {
                    select(item);
                  }}
                  {@attach item === current && keepInView}
                >
                  <span class="clip">{phraseText(item.article.title)}</span>
                  <code class="clip note push">{item.article.pattern}</code>
                </div>
              {/each}
            </div>
          {/each}
        </div>
      {/if}
    </div>
  {/snippet}
  {#snippet second()}
    {#if current}
      {#key idOf(current)}<Article article={current.article} />{/key}
    {:else if found.value}
      <Empty icon={SearchX} title={t(catalog.noMatch)} hint={t(catalog.noMatchHint)} />
    {:else}
      <Failure problem={found.problem} />
    {/if}
  {/snippet}
</Split>

<style>
  .search {
    justify-items: start;
  }
  .search > :global(:first-child) {
    width: 100%;
  }
  .heading {
    position: sticky;
    top: 0;
    padding: 0 12px;
    background: var(--canvas);
    font-weight: 600;
    line-height: var(--row);
  }
  .item {
    gap: 12px;
    height: var(--row);
    padding: 0 12px 0 20px;
    scroll-margin: var(--row);
  }
  .item span {
    flex: none;
    max-width: 70%;
  }
</style>
