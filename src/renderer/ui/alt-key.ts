import { on } from 'svelte/events';
import { inDialog } from '../state/keys.ts';

/** Makes Alt and a letter press this control, or the one inside this element. */
export const altKey = (letter: string) => (element: HTMLElement) => {
  const control = element.querySelector<HTMLElement>('a, button') ?? element;
  control.title = `Alt+${letter}`;
  control.ariaKeyShortcuts = `Alt+${letter}`;
  return on(window, 'keydown', (event) => {
    if (!event.altKey || event.ctrlKey || event.code !== `Key${letter}` || inDialog(event)) return;
    event.preventDefault();
    control.click();
  });
};
