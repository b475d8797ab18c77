import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { router } from './router.svelte.ts';

/** Returns a pane to where it was during this visit, once its content is `ready`. */
export function keepScroll(pane: string, ready: boolean): Attachment<HTMLElement> {
  return (element) => {
    if (!ready) return;
    const { scrolls } = router;
    element.scrollTop = scrolls[pane] ?? 0;
    return on(element, 'scroll', () => {
      scrolls[pane] = element.scrollTop;
    });
  };
}

/** As `keepScroll`, for a pane that gets more parts later. It keeps the place as they come, until the user takes over. */
export function keepScrollWhileFilling(pane: string, ready: boolean): Attachment<HTMLElement> {
  return (element) => {
    const left = router.scrolls[pane];
    const stop = keepScroll(pane, ready)(element);
    if (!ready || !left) return stop;
    const growth = new ResizeObserver(() => (element.scrollTop = left));
    for (const part of element.children) growth.observe(part);
    const leaveOff = () => {
      growth.disconnect();
    };
    const listeners = ['wheel', 'pointerdown', 'keydown'].map((name) =>
      on(window, name, leaveOff, { passive: true }),
    );
    return () => {
      for (const each of [stop, leaveOff, ...listeners]) each?.();
    };
  };
}
