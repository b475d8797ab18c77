<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { common } from '../../../../../resources/texts/common.ts';
  import { logins } from '../../../../../resources/texts/logins.ts';
  import { wholeNumber } from '../../../state/fragment.ts';
  import { query } from '../../../state/query.svelte.ts';
  import { router } from '../../../state/router.svelte.ts';
  import { t } from '../../../state/wording.ts';
  import Empty from '../../../ui/Empty.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Pager from '../../../ui/Pager.svelte';
  import { pageSize } from '../../../ui/paging.ts';
  import SaveCsv from '../../../ui/SaveCsv.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import LoginTable from './LoginTable.svelte';

  const search = $derived(router.params.search ?? '');
  const offset = $derived(wholeNumber(router.params.offset) ?? 0);
  const answer = query('logins', () => ({ search, offset, limit: pageSize }));
  let pane = $state<HTMLElement>();

  function turn(from: number) {
    router.amend({ offset: from || null });
    pane?.scrollTo({ top: 0 });
  }
</script>

<div class="wrap spaced bar">
  <div class="search">
    <SearchBox
      label={t(logins.search)}
      value={search}
      onleave={() => pane?.querySelector<HTMLElement>('a, button')?.focus()}
      onsearch={(text: string) => {
        router.amend({ search: text || null, offset: null });
      }}
    />
  </div>
  <span class="muted" role="status">
    {#if answer.value}{t(logins.total, { total: answer.value.total, people: answer.value.people })}
    {:else if !answer.problem}{t(common.loading)}{/if}
  </span>
  <div class="inline push">
    {#if answer.value?.total}<SaveCsv name="logins" subject={{ logins: { search } }} />{/if}
  </div>
</div>
<div class="grow pane" bind:this={pane}>
  {#if answer.problem ?? answer.value?.limits.length}
    <div class="stack notices">
      <Failure problem={answer.problem} />
      {#each answer.value?.limits ?? [] as phrase, index (index)}<Notice severity="info">
          <Sentence {phrase} />
        </Notice>{/each}
    </div>
  {/if}
  {#if answer.value?.total}<LoginTable rows={answer.value.rows} />{:else if answer.value}
    <div class="none">
      <Empty
        icon={UserRound}
        title={t(search ? logins.noMatch : logins.none)}
        hint={t(search ? logins.noMatchHint : logins.noneHint)}
      />
    </div>
  {/if}
</div>
{#if answer.value && (answer.value.total > pageSize || offset > 0)}<Pager
    from={offset}
    total={answer.value.total}
    onturn={turn}
  />{/if}

<style>
  .bar {
    padding: 8px 12px;
  }
  .search {
    width: 310px;
  }
  .notices {
    padding: 0 12px 8px;
  }
  .none {
    padding-top: 48px;
  }
</style>
