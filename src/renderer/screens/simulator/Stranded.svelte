<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, PartitionReport } from '../../../engine/api/protocol.ts';
  import { t, wordCount } from '../../state/wording.ts';

  const { report }: { report: Disclosed<PartitionReport> } = $props();
  const { from, to, sessions, expired, stranded, before, after, strandedByBitness } = $derived(report);
  const widths = ['x86', 'x64'] as const;
  const storesShown = 32;
  const stores = $derived(Math.max(from, to));
</script>

{#if sessions === 0}
  <p class="muted">{t(simulator.noLiveSessions, { expired })}</p>
{:else}
  <table class="even card" aria-label={t(simulator.sessionsByStore)}>
    <thead>
      <tr>
        <th scope="col">{t(simulator.sessionsByStore)}</th>
        {#each widths as width (width)}<th scope="col">{t(simulator[width])}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr class="total">
        <th scope="row">{t(simulator.stranded)}</th>
        {#each widths as width (width)}
          <td>
            {t(simulator.strandedShare, {
              count: stranded[width],
              all: sessions,
              share: stranded[width] / sessions,
            })}
          </td>
        {/each}
      </tr>
      {#each { length: Math.min(stores, storesShown) }, store (store)}
        <tr>
          <th scope="row">{t(simulator.storeNumber, { store })}</th>
          {#each widths as width (width)}
            <td>
              {wordCount(before[width][store] ?? 0)} → {wordCount(after[width][store] ?? 0)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if stores > storesShown}<p class="muted">{t(common.more, { count: stores - storesShown })}</p>{/if}
  <p class="muted">{t(simulator.strandedNote, { expired, count: strandedByBitness })}</p>
{/if}

<style>
  .total > * {
    font-size: 15px;
    font-weight: 600;
  }
</style>
