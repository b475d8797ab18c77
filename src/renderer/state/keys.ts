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

/** Gives a navigation key its effect on a list, and leaves any other key alone. */
export function moveByKey(
  event: KeyboardEvent,
  index: number,
  count: number,
  select: (index: number) => void,
): void {
  const target = hasModifier(event) ? undefined : movedIndex(event.key, index, count);
  if (target === undefined) return;
  event.preventDefault();
  select(target);
}
