<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Traffic } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Savings from './Savings.svelte';
  import Waterfall from './Waterfall.svelte';

  const { sides, position }: { sides: Disclosed<Traffic>[]; position: number } = $props();
  const [asIs, changed] = $derived(sides);
</script>

{#if asIs && asIs.lanes.length > 0}
  <section class="pane" aria-label={t(simulator.traffic)}>
    <Savings asIs={asIs.totals} changed={changed?.totals} />
    <Waterfall {sides} {position} />
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 52%;
    border-bottom: 1px solid var(--line-strong);
    isolation: isolate;
  }
</style>
