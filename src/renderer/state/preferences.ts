import type { Language } from '../../engine/api/protocol.ts';
import { remembered } from './remembered.svelte.ts';

export const themes = ['system', 'light', 'dark'] as const;
export const theme = remembered('theme', (stored) => themes.find((name) => name === stored) ?? 'system');

export const languageChoice = remembered<Language | 'system'>('language', (stored) =>
  stored === 'ja' || stored === 'en' ? stored : 'system',
);

export function language(): Language {
  if (languageChoice.value !== 'system') return languageChoice.value;
  return navigator.language.startsWith('ja') ? 'ja' : 'en';
}
