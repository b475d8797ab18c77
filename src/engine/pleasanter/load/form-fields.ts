import { unescape } from 'node:querystring';

/** No name or value of a form is kept beyond this length. */
export const longestText = 8192;

/** A name or value of a URL-encoded form or query, read as Latin-1. */
export function decodeField(latin1: string): string {
  const text = /[\x80-\xff]/.test(latin1) ? Buffer.from(latin1, 'latin1').toString() : latin1;
  return (/[%+]/.test(text) ? unescape(text.replaceAll('+', ' ')) : text).slice(0, longestText);
}

/** As `matchAll`, which copies its pattern at every call. The pattern is global, and matches no empty text. */
export function fieldsIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (let match; (match = pattern.exec(text));) found.push(match);
  return found;
}
