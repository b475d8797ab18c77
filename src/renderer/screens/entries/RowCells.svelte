<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import type { Disclosed, EntryRow } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { phraseText, t, wordSize } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';

  const { row }: { row: Disclosed<EntryRow> } = $props();
  const mixed = $derived((currentCase.summary?.stores.length ?? 0) > 1);
</script>

<div role="gridcell" class="clip muted time">{row.time ?? '–'}</div>
<div role="gridcell" class="clip" title={`${row.key.text}\n${phraseText(row.keyTitle)}`}>
  <Value span={row.key} tabindex={-1} />
</div>
<div role="gridcell" class="clip" title={phraseText(row.ownerTitle)}>
  {#if row.user}<Value span={{ ...row.user, note: undefined }} tabindex={-1} />{/if}
  <span class={{ note: row.user }}><Value span={{ ...row.owner, note: undefined }} tabindex={-1} /></span>
</div>
<div role="gridcell" class={['clip', { path: !offers('people') }]} title={row.page.text}>
  <bdi>
    <Value span={row.site ? { ...row.site, note: row.page.text || row.site.note } : row.page} tabindex={-1} />
  </bdi>
</div>
<div role="gridcell" class="clip" title={phraseText(row.summary)}>
  {#if mixed}<span class="note">{t(common[row.store])} ·</span>{/if}
  <Sentence phrase={row.summary} tabindex={-1} />
</div>
<div role="gridcell" class="number muted">{row.provenance === 'untold' ? '–' : wordSize(row.size)}</div>

<style>
  div :global(a:not(:hover)) {
    color: inherit;
    text-decoration: none;
  }
  /* Applications' paths all begin alike, so it is the beginning that is cut. */
  .path {
    direction: rtl;
    text-align: left;
  }
  .time {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .note :global(.code) {
    font-size: 11px;
  }
</style>
