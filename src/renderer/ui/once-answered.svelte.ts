import { untrack } from 'svelte';

/**
 * For a key that is pressed while the list still belongs to earlier typing. The returned function puts `act`
 * off until the list for this text is drawn, and more typing takes the key back.
 */
export function onceAnswered(search: () => { text: string; pending: boolean }, act: () => void): () => void {
  let awaited = $state<string>();
  $effect(() => {
    const { text, pending } = search();
    if (awaited === undefined || (text === awaited && pending)) return;
    const isWanted = text === awaited;
    awaited = undefined;
    if (isWanted) untrack(act);
  });
  return () => {
    awaited = search().text;
  };
}
