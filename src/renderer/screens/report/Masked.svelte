<script lang="ts">
  import { report } from '../../../../resources/texts/report.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';

  const { masked }: { masked: Result<'report'>['masked'] } = $props();
</script>

{#if masked.length > 0}
  <div class="masked">
    <h3 id="report-masked" class="rigid note">{t(report.masked)}</h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="wrap spaced" aria-labelledby="report-masked" tabindex="0">
      {#each masked as { typed, leavesAs }, index (index)}
        <li class="inline"><span class="clip">{typed.text}</span> → <mark>{leavesAs}</mark></li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .masked {
    display: flex;
    align-items: baseline;
    gap: 12px;
  }
  ul {
    max-height: 5em;
    overflow: auto;
  }
  .clip {
    max-width: 16em;
  }
</style>
