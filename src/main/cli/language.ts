import { parseArgs } from 'node:util';
import type { Language } from '../../engine/api/protocol.ts';
import { wordingIn } from '../../engine/report/outline/wording.ts';

export const languages = ['ja', 'en'] as const satisfies Language[];

/** Looked for ahead of the real parse, since help and usage errors are already worded in it. */
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;

export const language: Language =
  languages.find((known) => known === lang) ??
  (new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('ja') ? 'ja' : 'en');

export const say = (text: Record<Language, string>): string => text[language];

/** For a text in ICU's format, and for the blocks of an outline. */
export const t = wordingIn(language);

export const count = (amount: number): string => amount.toLocaleString('en-US');
