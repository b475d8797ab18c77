<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';

  interface Props {
    /** The text, or how to fetch it. The button is disabled while there is neither. */
    text: string | (() => Promise<string | undefined>) | undefined;
    label?: string;
    primary?: boolean;
  }

  const { text, label, primary = false }: Props = $props();
  const shownFor = 3000;
  let last = $state.raw<{ text: Props['text']; outcome: 'copied' | 'copyFailed' }>();
  const outcome = $derived(last?.text === text ? last?.outcome : undefined);

  async function write(source: Props['text']) {
    const copied = typeof source === 'function' ? await source() : source;
    if (copied === undefined) return 'copyFailed';
    return navigator.clipboard.writeText(copied).then(
      () => 'copied' as const,
      () => 'copyFailed' as const,
    );
  }

  async function copy() {
    last = { text, outcome: await write(text) };
  }

  // A failure stays: the clipboard still holds something else, which must not be pasted to a customer.
  $effect(() => {
    if (last?.outcome !== 'copied') return;
    const timer = setTimeout(() => (last = undefined), shownFor);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<button class={['button', { primary }]} disabled={text === undefined} onclick={copy}>
  {#if outcome === 'copied'}<Check />{:else}<Copy />{/if}
  <span aria-live="polite">{outcome ? t(common[outcome]) : (label ?? t(common.copy))}</span>
</button>
