<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';
  import BarChart from './BarChart.svelte';
  import { chartsOf, type Measure } from './charts.ts';

  const { usage }: { usage: Result<'usage'> } = $props();
  const measure = $derived<Measure>(router.params.measure === 'bytes' ? 'bytes' : 'entries');
</script>

<section>
  <div class="section-title">
    <h2>{t(overview.usage)}</h2>
    <Segments
      label={t(overview.measure)}
      options={[
        ['entries', t(overview.entries)],
        ['bytes', t(common.size)],
      ]}
      value={measure}
      param="measure"
    />
  </div>
  <div class="halves charts">
    {#each chartsOf(usage, measure) as chart, index (chart.title)}<BarChart
        {chart}
        part="chart-{index}"
      />{/each}
  </div>
</section>

<style>
  .section-title {
    justify-content: space-between;
  }
  .charts {
    gap: 12px;
  }
</style>
