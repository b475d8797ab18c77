import { isUtf8 } from 'node:buffer';
import type { Refusal } from '../model/refusal.ts';
import { emptyFile } from './refusals.ts';
import { unsupported } from './unsupported.ts';

const REPLACEMENT_CHARACTER = '\xef\xbf\xbd';
const APPLICATION_ID_AT = 68;

/**
 * PowerShell's `>` reads a program's output as lines of text and writes them again: line ends become CRLF, and
 * other bytes above 127 become characters or question marks.
 */
function wasReadAsText(head: string): boolean {
  const isCharacterAt = (at: number) => /[?\xc2-\xef]/.test(head.charAt(at));
  if (head.startsWith('\x1f')) return isCharacterAt(1);
  if (/^(REDIS\d{4}|VALKEY\d{3})/.test(head)) return isCharacterAt(9);
  if (!head.startsWith('PGDMP') && !head.startsWith('toc.dat\0')) return false;
  if (/SET client_encoding = '\w+';(\r?)\n/.exec(head)?.[1]) return true;
  return (
    head.includes(REPLACEMENT_CHARACTER) &&
    isUtf8(Buffer.from(head.replace(/[\x80-\xff]{1,3}$/, ''), 'latin1'))
  );
}

const startsWith =
  (...starts: string[]) =>
  (head: string) =>
    starts.some((start) => head.startsWith(start));

const isSavedCase = (head: string) =>
  head.startsWith('SQLite format 3\0') && head.startsWith('LOUP', APPLICATION_ID_AT);

/** What is recognised only to be refused by name. */
const unread: [(head: string) => boolean, ...Parameters<typeof unsupported>][] = [
  [wasReadAsText, 'reencoded', 'writeDirectly'],
  [isSavedCase, 'savedCase', 'openCase'],
  [startsWith('7z\xbc\xaf', '\xfd7zXZ', 'Rar!\x1a', 'MSCF\0', 'PK\x07\x08'), 'packed', 'unpack'],
  [(head) => /^(BZh\d1AY|..-lh\d-)/s.test(head), 'packed', 'unpack'],
];

export function knownRefusal(head: string): Refusal | undefined {
  if (/^[ \t\r\n]*$/.test(head)) return emptyFile();
  const known = unread.find(([test]) => test(head));
  return known && unsupported(known[1], known[2]);
}
