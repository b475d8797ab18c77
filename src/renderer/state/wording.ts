import { IntlMessageFormat } from 'intl-messageformat';
import type { Text } from '../../../resources/texts/text.ts';
import type { Phrase } from '../../engine/api/protocol.ts';
import { language } from './preferences.ts';

const formats = new Map<string, IntlMessageFormat>();

/** Words one of the window's own texts in the current language. */
export function t(text: Text, params?: Record<string, string | number>): string {
  const pattern = text[language()];
  const cacheKey = language() + pattern;
  const format =
    formats.get(cacheKey) ?? new IntlMessageFormat(pattern, language(), undefined, { ignoreTag: true });
  formats.set(cacheKey, format);
  return String(format.format<string>(params));
}

export const phraseText = (phrase: Phrase): string => phrase.map((span) => span.text).join('');

export const wordCount = (count: number): string => count.toLocaleString(language());

const byteUnits = ['B', 'KB', 'MB', 'GB', 'TB'];

export function wordSize(bytes: number): string {
  const power = byteUnits.findLastIndex((_, index) => index === 0 || bytes >= 1024 ** index);
  const amount = bytes / 1024 ** power;
  return `${amount.toFixed(power > 0 && amount < 100 ? 1 : 0)} ${byteUnits[power] ?? ''}`;
}
