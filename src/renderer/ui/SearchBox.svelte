<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { hasModifier, inDialog, isTyping } from '../state/keys.ts';

  interface Props {
    label: string;
    value: string;
    onsearch: (text: string) => void;
    /** Called on Enter or the down arrow, to move on to the results. */
    onleave: () => void;
  }

  const { label, value, onsearch, onleave }: Props = $props();
  let input: HTMLInputElement;

  function startTyping(event: KeyboardEvent) {
    if (event.defaultPrevented || isTyping(event) || inDialog(event) || hasModifier(event)) return;
    if (!/^[^\s?]$/.test(event.key)) return;
    if (event.key === '/') event.preventDefault();
    input.focus();
    input.select();
  }

  function leave(event: KeyboardEvent) {
    if (hasModifier(event) || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    onleave();
  }
</script>

<svelte:window onkeydown={startTyping} />

<div>
  <Search />
  <input
    bind:this={input}
    class="field"
    type="search"
    aria-label={label}
    placeholder={label}
    {value}
    spellcheck="false"
    onkeydown={leave}
    oninput={(event) => {
      if (!(event instanceof InputEvent && event.isComposing)) onsearch(input.value);
    }}
    oncompositionend={() => {
      onsearch(input.value);
    }}
  />
</div>

<style>
  div {
    position: relative;
  }
  div > :global(svg) {
    position: absolute;
    top: 7px;
    left: 8px;
    color: var(--muted);
  }
  input {
    width: 100%;
    padding-left: 29px;
  }
</style>
