<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Disclosed, FindingResult } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Value from '../../ui/Value.svelte';
  import { concernedIn } from './concerned.ts';

  const { finding }: { finding: Disclosed<FindingResult> } = $props();
  const all = $derived(concernedIn(finding.evidence));
  /** Evidence is capped, and what was left out may name others. */
  const isWhole = $derived(finding.evidence.length >= finding.count);
</script>

<div class="inline" title={all.map(({ text }) => text).join('\n')}>
  {#if all[0]}
    <span class="clip"><Value span={all[0]} /></span>
    {#if all.length > 1}
      <span class="rigid note">
        {t(isWhole ? overview.others : overview.manyOthers, { count: all.length - 1 })}
      </span>
    {/if}
  {:else}
    <span class="muted" aria-hidden="true">—</span>
  {/if}
</div>

<style>
  div {
    flex: 0 0 148px;
    gap: 4px;
    min-width: 0;
  }
</style>
