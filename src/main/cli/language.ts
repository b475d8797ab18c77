import { parseArgs } from 'node:util';
import type { Language } from '../../engine/api/protocol.ts';

export const languages = ['ja', 'en'] as const satisfies Language[];

/** Looked for ahead of the real parse, since help and usage errors are already worded in it. */
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;

export const language: Language =
  languages.find((known) => known === lang) ??
  (new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('ja') ? 'ja' : 'en');

export const say = (text: Record<Language, string>): string => text[language];

export const count = (amount: number): string => amount.toLocaleString('en-US');

/** An amount with its noun, which English must make agree. */
export const counted = (amount: number, one: string, many: string): string =>
  `${count(amount)} ${amount === 1 ? one : many}`;

/** The line that ends a list which was cut short, or none if nothing was left out. */
export const andMore = (left: number): string[] =>
  left > 0 ? [say({ en: `… and ${count(left)} more`, ja: `ほか ${count(left)} 件` })] : [];
