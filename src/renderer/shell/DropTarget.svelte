<script lang="ts">
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { t } from '../state/wording.ts';

  /** Entering a child fires before leaving its parent, so the two are counted. */
  let depth = $state(0);
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent) {
    depth = 0;
    if (!event.dataTransfer || !holdsFiles(event)) return;
    event.preventDefault();
    void currentCase.receive(event.dataTransfer);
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

{#if depth > 0}<div class="scrim"><strong class="floating">{t(shell.dropHere)}</strong></div>{/if}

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
