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
