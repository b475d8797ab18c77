import { defineMessage, type Message } from './message.ts';
import { plain } from './tagged.ts';

/** Who writes to whom, and about what. The engineer typed it, so it leaves as typed. */
export interface Letterhead {
  addressee?: string | undefined;
  author?: string | undefined;
  company?: string | undefined;
  ticket?: string | undefined;
  date?: string | undefined;
  /** Ends a reply, in place of the company and author. */
  signature?: string | undefined;
}

const addressed = defineMessage('letterhead.addressed', {
  en: '{name}{kind, select, other {}}',
  ja: '{name}{kind, select, person { 様} body { 御中} other {}}',
});

const hasHonorific = /(?:様|さま|さん|殿|御中|各位|先生)$/;

/** 阿部 and 長谷部 are people, so a department is told only by a longer name. */
const isBody = (lastWord: string): boolean => /会社|法人|.{4}[部課室局係]$|センター$/.test(lastWord);

/** In Japanese, with the honorific that fits, unless one was typed. */
export function addresseeOf(typed: string): Message {
  const name = typed.trim();
  const lastWord = name.split(/\s/).at(-1) ?? '';
  const kind = hasHonorific.test(name) ? 'given' : isBody(lastWord) ? 'body' : 'person';
  return addressed({ name: plain(name), kind: plain(kind) });
}

/** Empty where nothing was given to sign with. */
export const signatureOf = ({ signature, company, author }: Letterhead): string =>
  (signature?.trim() ? [signature] : [company, author])
    .map((line) => line?.trim())
    .filter(Boolean)
    .join('\n');
