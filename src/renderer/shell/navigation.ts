import { screens, type Screen } from '../screens/index.ts';
import { currentCase } from '../state/current-case.svelte.ts';
import { href } from '../state/links.ts';
import { router } from '../state/router.svelte.ts';
import { offers } from '../state/terms.ts';

export const isAvailable = ({ needs }: Screen): boolean =>
  needs === 'case' ? currentCase.summary !== undefined : needs === undefined || offers(needs);

export const addressOf = (screen: Screen): string => router.lastPlaces[screen.id] ?? href(screen.id);

const numbered = screens.filter(({ letter }) => !letter);

/** With Alt, the number row reaches the screens in their order: 1 to 9, then 0. */
export const keyOf = (screen: Screen): string => screen.letter ?? String((numbered.indexOf(screen) + 1) % 10);

export const currentScreen = (): Screen | undefined =>
  screens.find((screen) => screen.id === router.screen && isAvailable(screen));

export const homeAddress = (): string => href(currentCase.summary ? 'overview' : 'open');
