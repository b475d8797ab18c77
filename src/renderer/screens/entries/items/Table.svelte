<script lang="ts">
  import { items } from '../../../../../resources/texts/items.ts';
  import { masked } from '../../../state/query.svelte.ts';
  import { t } from '../../../state/wording.ts';
  import Value from '../../../ui/Value.svelte';
  import Pager from '../../../ui/Pager.svelte';

  const { entry, path, revealing }: { entry: number; path: number[]; revealing: boolean } = $props();
  let from = $state(0);
  const found = masked(
    'itemTable',
    () => ({ entry, path, from }),
    () => revealing,
  );
  /** The arrow keys must be able to scroll it. */
  const focusable = { tabindex: 0 };
</script>

{#if found.value}
  {const { columns, columnCount, rows, step, total } = $derived(found.value)}
  <Pager title={t(items.table)} {from} {step} {total} onturn={(to: number) => (from = to)} />
  <div class="card pane" role="group" aria-label={t(items.table)} {...focusable}>
    <table>
      <thead class="sticky">
        <tr>
          {#each columns as { name, type }, index (index)}<th>
              {name.text} <span class="note">{type.text}</span>
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, line (line)}
          <tr>
            {#each row as span, index (index)}<td class="clip"><Value {span} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if columnCount > columns.length}<p class="note">
      {t(items.moreColumns, { count: columnCount - columns.length })}
    </p>{/if}
{/if}

<style>
  .pane {
    max-height: 200px;
  }
  thead th {
    color: var(--text);
  }
  td {
    max-width: 260px;
    height: 24px;
    padding-block: 0;
    vertical-align: middle;
  }
</style>
