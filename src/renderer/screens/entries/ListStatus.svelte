<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { entries } from '../../../../resources/texts/entries.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import type { EntryRows } from './entry-rows.svelte.ts';

  const { rows, all, searching }: { rows: EntryRows; all: number; searching: boolean } = $props();
</script>

<div class="statusbar spaced inline muted" role="status">
  {#if rows.total === undefined}
    {t(common.loading)}
  {:else}
    <span>{t(entries.matches, { count: rows.total, all })}</span>
    {#if rows.scanned < 1}
      <progress value={rows.scanned} aria-hidden="true"></progress>
      {t(entries.scanning, { part: Math.floor(rows.scanned * 100) / 100 })}
    {:else if searching}
      <span>{t(entries.scanned)}</span>
    {/if}
  {/if}
  {#if currentCase.summary?.partial}<Badge severity="warning" label={t(entries.partial)} />{/if}
</div>

<style>
  div {
    background: var(--canvas);
  }
</style>
