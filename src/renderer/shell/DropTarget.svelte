<script lang="ts">
  import { shell } from '../../../resources/texts/shell.ts';
  import { simulator } from '../../../resources/texts/simulator.ts';
  import { isReplayable, openFile } from '../screens/simulator/files.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';

  /** Entering a child fires before leaving its parent, so the two are counted. */
  let depth = $state(0);
  const simulating = $derived(router.screen === 'simulator');
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent) {
    depth = 0;
    const dropped = event.dataTransfer;
    if (!dropped || !holdsFiles(event)) return;
    event.preventDefault();
    if (simulating && isReplayable([...dropped.files].map(({ name }) => name)))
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
    if (holdsFiles(event)) event.preventDefault();
  }}
  ondrop={drop}
/>

{#if depth > 0}<div class="scrim">
    <strong class="floating">{t(simulating ? simulator.dropHere : shell.dropHere)}</strong>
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
</style>
