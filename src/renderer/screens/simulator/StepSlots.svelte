<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, StepDetail } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import SlotTable from './SlotTable.svelte';

  const { step, run }: { step: Disclosed<StepDetail>; run: number } = $props();
  const { before, after, same, added, changed, renewed, removed } = simulator;
  let opened = $state<number>();
  const revealed = query(
    'runStep',
    () => (opened === undefined ? null : { run, index: step.index }),
    'revealed',
  );
</script>

{#if step.slots.length === 0}
  <p class="padded muted">{t(simulator.noSlots)}</p>
{:else}
  <SlotTable
    slots={step.slots}
    words={{ before, after, same, added, changed, renewed, removed }}
    revealed={revealed.value?.slots}
    bind:opened
  />
{/if}
{#if step.omitted > 0}<p class="padded muted">{t(common.more, { count: step.omitted })}</p>{/if}
