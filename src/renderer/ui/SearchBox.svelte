<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { hasModifier, inDialog, isTyping } from '../state/keys.ts';

  interface Props {
    label: string;
    value: string;
    onsearch: (text: string) => void;
    /** Called on Enter or the down arrow, to move on to the results. */
    onleave: () => void;
    /** Whether a pasted text of several lines replaces the search whole, with its line breaks. */
    keepsLines?: boolean;
  }

  const { label, value, onsearch, onleave, keepsLines = false }: Props = $props();
  let input: HTMLInputElement;

  function startTyping(event: KeyboardEvent) {
    if (event.defaultPrevented || isTyping(event) || inDialog(event) || hasModifier(event)) return;
    if (!/^[^\s?]$/.test(event.key)) return;
    if (event.key === '/') event.preventDefault();
    input.focus();
    input.select();
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!keepsLines || !text.trim().includes('\n')) return;
    event.preventDefault();
    onsearch(text);
  }

  /** The field cannot hold a line break, so it shows a mark that survives editing. */
  const lineMark = '↵';
  const search = () => {
    onsearch(keepsLines ? input.value.replaceAll(lineMark, '\n') : input.value);
  };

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
    value={value.replace(/\r?\n/g, lineMark)}
    spellcheck="false"
    onkeydown={leave}
    onpaste={paste}
    oninput={(event) => {
      if (!(event instanceof InputEvent && event.isComposing)) search();
    }}
    oncompositionend={search}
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
