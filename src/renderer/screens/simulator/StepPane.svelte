<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Equal from '@lucide/svelte/icons/equal';
  import EqualNot from '@lucide/svelte/icons/equal-not';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { inDialog } from '../../state/keys.ts';
  import { remembered } from '../../state/remembered.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';
  import { goToStep } from './position.ts';
  import type { Runs } from './runs.svelte.ts';
  import Side from './Side.svelte';
  import type { StepRow } from './step-rows.ts';
  import { sideTitles } from './traffic.ts';

  interface Props {
    runs: Runs | undefined;
    row: StepRow | undefined;
    position: number;
    count: number;
    /** Whether the case's entries are carried over to the back end that it does not use. */
    carries: boolean;
  }

  const { runs, row, position, count, carries }: Props = $props();
  const tab = remembered('simulator-tab', (stored) => (stored === 'slots' ? stored : 'explanation'));
  const firstDifference = $derived(runs?.differences[0]);

  function titleOf({ backend }: Runs['sides'][number], at: number): string {
    return runs?.traffic.length ? (sideTitles()[at] ?? '') : t(common[backend]);
  }

  function go(target: number) {
    if (target >= 0 && target < count) goToStep(target);
  }

  function stepByKey(event: KeyboardEvent) {
    if (!event.altKey || inDialog(event) || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    go(position + (event.key === 'ArrowUp' ? -1 : 1));
  }
</script>

<svelte:window onkeydown={stepByKey} />

<div class="column grow">
  <div class="wrap toolbar bar">
    <button
      class="button"
      aria-label={t(simulator.previous)}
      title="Alt+↑"
      aria-disabled={position === 0}
      onclick={() => {
        go(position - 1);
      }}
    >
      <ChevronLeft />
    </button>
    <button
      class="button"
      aria-label={t(simulator.next)}
      title="Alt+↓"
      aria-disabled={position === count - 1}
      onclick={() => {
        go(position + 1);
      }}
    >
      <ChevronRight />
    </button>
    <span class="number muted" role="status">
      {t(simulator.position, { step: position + 1, all: count })}
    </span>
    <h3 class="clip">{row?.title}</h3>
    {#if firstDifference !== undefined}
      <button
        class="button difference"
        onclick={() => {
          go(firstDifference);
        }}
      >
        <EqualNot />{t(simulator.goToDifference, { step: firstDifference + 1 })}
      </button>
    {:else if runs?.sides.length === 2}
      <span class="tag good"><Equal />{t(simulator.noDifference)}</span>
    {/if}
    <Segments
      label={t(simulator.pane)}
      options={[
        ['explanation', t(simulator.explanation)],
        ['slots', t(simulator.slots)],
      ]}
      bind:value={tab.value}
    />
  </div>
  <div class="sides">
    {#if row}
      {#each runs?.sides ?? [] as run, at (at)}
        <Side
          {run}
          title={titleOf(run, at)}
          index={row.index}
          tab={tab.value}
          differs={row.difference !== undefined}
          {carries}
        />
      {/each}
    {/if}
  </div>
</div>

<style>
  .bar [aria-disabled] {
    padding: 0 6px;
  }
  .bar [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  h3 {
    flex: 1 1 80px;
    margin-left: 6px;
  }
  .difference {
    border-color: transparent;
    background: var(--warning-tint);
    color: var(--warning);
  }
  .sides {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .sides > :global(section + section) {
    border-left: 1px solid var(--line);
  }
</style>
