<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';
  import { remembered } from '../state/remembered.svelte.ts';

  interface Props {
    /** The name under which the position is remembered. */
    name: string;
    /** The first pane's share, in percent. */
    initial: number;
    first: Snippet;
    second: Snippet;
  }

  const { name, initial, first, second }: Props = $props();
  const [least, most] = [20, 80];
  const clamp = (percent: number) => Math.max(least, Math.min(most, Math.round(percent * 10) / 10));
  const share = $derived(remembered(`split-${name}`, (stored) => clamp(Number(stored) || initial)));
  let frame: HTMLElement;

  function drag(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = frame.getBoundingClientRect();
    share.value = clamp(((event.clientX - left) / width) * 100);
  }

  function nudge({ key, altKey }: KeyboardEvent) {
    if (key === 'ArrowLeft' && !altKey) share.value = clamp(share.value - 2);
    if (key === 'ArrowRight' && !altKey) share.value = clamp(share.value + 2);
  }
</script>

<div class="split" bind:this={frame} style:grid-template-columns="{share.value}% 1px minmax(0, 1fr)">
  {@render first()}
  <div
    class="handle"
    role="slider"
    tabindex="0"
    aria-label={t(common.resize)}
    aria-valuemin={least}
    aria-valuemax={most}
    aria-valuenow={share.value}
    onpointerdown={(event) => {
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
    }}
    onpointermove={drag}
    onkeydown={nudge}
  ></div>
  {@render second()}
</div>

<style>
  .split {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    background: var(--surface);
  }
  .handle {
    position: relative;
    z-index: 2;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
  }
  .handle::after {
    position: absolute;
    inset: 0 -6px 0 -1px;
    content: '';
  }
  .handle:is(:hover, :focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
</style>
