export const isTyping = (event: KeyboardEvent): boolean =>
  event.target instanceof Element && event.target.matches('input, textarea, select');

export const inDialog = (event: KeyboardEvent): boolean =>
  event.target instanceof Element && event.target.closest('[role=dialog]') !== null;

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Where a navigation key takes the selection in a list; undefined for any other key. */
export function movedIndex(key: string, index: number, count: number, pageSize = 10): number | undefined {
  const targets: Partial<Record<string, number>> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + pageSize,
    PageUp: index - pageSize,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  return target === undefined || count === 0 ? undefined : Math.max(0, Math.min(count - 1, target));
}
