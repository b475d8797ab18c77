<script lang="ts">
  import { shell } from '../../../resources/texts/shell.ts';
  import { simulator } from '../../../resources/texts/simulator.ts';
  import { isReplayable, openFile } from '../screens/simulator/files.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';

  /** Entering a child fires before leaving its parent, so the two are counted. */
  let depth = $state(0);
  let addTarget = $state<HTMLElement>();
  let isOverAdd = $state(false);
  const simulating = $derived(router.screen === 'simulator');
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent) {
    const adds = event.target === addTarget;
    depth = 0;
    const dropped = event.dataTransfer;
    if (!dropped || !holdsFiles(event)) return;
    event.preventDefault();
    if (adds) void currentCase.add((bridge) => bridge.receive(dropped));
    else if (simulating && isReplayable([...dropped.files].map(({ name }) => name)))
      void openFile((bridge) => bridge.receive(dropped));
    else void currentCase.receive(dropped);
  }
</script>

<svelte:window
  ondragenter={(event: DragEvent) => {
    if (holdsFiles(event)) depth += 1;
  }}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event: DragEvent) => {
    isOverAdd = event.target === addTarget;
    if (holdsFiles(event)) event.preventDefault();
  }}
  ondrop={drop}
/>

{#if depth > 0}<div class="scrim">
    <strong class="floating">{t(simulating ? simulator.dropHere : shell.dropHere)}</strong>
    {#if currentCase.summary && !simulating}
      <strong class={['floating add', isOverAdd && 'over']} bind:this={addTarget}>
        {t(shell.dropToAdd)}
      </strong>
    {/if}
  </div>{/if}

<style>
  div {
    z-index: 20;
    display: grid;
    place-content: center;
    outline: 3px dashed var(--accent);
    outline-offset: -12px;
    pointer-events: none;
  }
  strong {
    padding: 20px 32px;
    font-size: 16px;
  }
  /* Away from the middle, where a drop that is meant for a new case falls. */
  .add {
    position: absolute;
    inset: auto 20% 36px;
    padding-block: 44px;
    border: 2px dashed var(--line-strong);
    text-align: center;
    pointer-events: auto;
  }
  .over {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
