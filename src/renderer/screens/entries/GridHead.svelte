<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { common } from '../../../../resources/texts/common.ts';
  import type { EntrySort } from '../../../engine/api/protocol.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { startsDescending } from './criteria.ts';
  import { term } from '../../state/terms.ts';

  const { sort }: { sort: EntrySort } = $props();
  const columns = $derived<[string, EntrySort['by']?][]>([
    [term('time'), 'time'],
    [term('key'), 'key'],
    [term('owner'), 'owner'],
    [term('place')],
    [term('value')],
    [t(common.size), 'size'],
  ]);
  const orderOf = (descending: boolean) => (descending ? 'descending' : 'ascending');

  function sortBy(by: EntrySort['by']) {
    router.go(
      router.with({ sort: by, order: orderOf(by === sort.by ? !sort.descending : startsDescending(by)) }),
    );
  }
</script>

<div role="row" aria-rowindex={1} class="grid-row head">
  {#each columns as [title, by] (title)}
    <div role="columnheader" class="clip" aria-sort={by === sort.by ? orderOf(sort.descending) : undefined}>
      {#if by}
        <button
          class="inline"
          onclick={() => {
            sortBy(by);
          }}
        >
          {title}
          {#if by === sort.by}{#if sort.descending}<ArrowDown />{:else}<ArrowUp />{/if}{/if}
        </button>
      {:else}{title}{/if}
    </div>
  {/each}
</div>

<style>
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    box-shadow: 0 1px var(--line);
    background: var(--canvas);
    color: var(--muted);
    font-size: 12px;
  }
  button {
    gap: 2px;
    width: 100%;
    height: var(--row);
  }
  button:hover,
  [aria-sort] {
    color: var(--text);
  }
  .head > :last-child button {
    justify-content: end;
  }
</style>
