<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { entries } from '../../../../resources/texts/entries.ts';
  import type { Disclosed, EntryName, FieldReading } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';

  const { entry, reading }: { entry: Disclosed<EntryName>; reading: Disclosed<FieldReading> } = $props();
</script>

<div class="wrap">
  <h3>{t(entries.reading)}</h3>
  {#if reading.intact}<span class="tag good"><Check />{t(entries.intact)}</span>{:else}<Badge
      severity="warning"
      label={t(entries.broken)}
    />{/if}
</div>
<dl class="halves">
  <div class="inset">
    <dt class="note">{t(entries.meant)}</dt>
    <dd><Value span={entry.key} /> <Value span={entry.page} /></dd>
  </div>
  <div class="inset">
    <dt class="note">{t(entries.readAs)}</dt>
    <dd>
      {#if reading.readAs}<Value span={reading.readAs} />{:else}{t(entries.neverRead)}{/if}
    </dd>
  </div>
</dl>
<p><Sentence phrase={reading.explanation} /></p>
<dl class="facts">
  <dt>{t(entries.hash)}</dt>
  <dd><Value span={reading.hash} /></dd>
  <dt>{t(entries.field)}</dt>
  <dd><Value span={reading.field} /></dd>
</dl>
