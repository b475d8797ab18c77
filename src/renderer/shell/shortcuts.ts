import { common } from '../../../resources/texts/common.ts';
import { rehearse } from '../../../resources/texts/rehearse.ts';
import { shell } from '../../../resources/texts/shell.ts';
import type { Text } from '../../../resources/texts/text.ts';
import { screens } from '../screens/index.ts';
import { currentCase } from '../state/current-case.svelte.ts';
import { dialogs } from '../state/dialogs.svelte.ts';
import { inDialog, isTyping } from '../state/keys.ts';
import { router } from '../state/router.svelte.ts';
import { addressOf, isAvailable, keyOf } from './navigation.ts';

export const shortcutList = (): [keys: string[], meaning: Text][] => [
  [['Ctrl+K'], shell.find],
  [['Alt+1…9', 'Alt+0'], shell.keysScreen],
  [['Alt+R'], rehearse.title],
  [['Alt+←', 'Alt+→'], shell.keysHistory],
  [['Ctrl+O'], shell.keysOpen],
  [['Ctrl+S'], shell.keysSave],
  [['/'], shell.keysSearch],
  [['↑', '↓', 'PgUp', 'PgDn', 'Home', 'End'], shell.keysMove],
  [['Alt+↑', 'Alt+↓'], shell.keysStep],
  [['←', '→'], shell.keysFold],
  [['Alt+C', 'Alt+K', 'Alt+N'], shell.keysVerdict],
  [['Alt+S'], shell.keysReport],
  [['Esc'], shell.keysClose],
  [['?'], common.shortcuts],
];

type Actions = Partial<Record<string, () => unknown>>;

const withControl: Actions = {
  k: () => (dialogs.finder = true),
  o: () => currentCase.choose('files'),
  s: () => currentCase.save(),
};

const withAlt: Actions = {
  ArrowLeft: () => {
    history.back();
  },
  ArrowRight: () => {
    history.forward();
  },
  ...Object.fromEntries(
    screens.map((screen) => [
      `${screen.letter ? 'Key' : 'Digit'}${keyOf(screen)}`,
      () => {
        if (!isAvailable(screen)) return;
        // Left in the header, the keyboard would have the whole rail to cross. A screen may move it further in.
        if (screen.id !== router.screen) document.querySelector('main')?.focus();
        router.go(addressOf(screen));
      },
    ]),
  ),
};

const alone: Actions = { '?': () => (dialogs.shortcuts = true) };

function actionFor(event: KeyboardEvent): Actions[string] {
  if (event.ctrlKey || event.metaKey)
    return event.altKey || event.shiftKey ? undefined : withControl[event.key.toLowerCase()];
  if (event.altKey) return withAlt[event.code];
  return isTyping(event) ? undefined : alone[event.key];
}

export function runShortcut(event: KeyboardEvent): void {
  const action = inDialog(event) ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** Keys pressed during conversion belong to the input method: its Enter must not submit, nor its Esc close. */
export function shieldComposition(event: KeyboardEvent): void {
  if (!event.isComposing) return;
  event.stopPropagation();
  if (event.key === 'Enter') event.preventDefault();
}
