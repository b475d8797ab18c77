import type { KeyArticle } from '../../model/catalog.ts';
import type { Decoded, Entry, Facts } from '../../model/entry.ts';
import type { Phrases } from '../../model/phrases.ts';
import type { PleasanterStudy } from '../study.ts';
import type { keyKindsById } from './key-kinds.ts';

export type KeyKindId = keyof typeof keyKindsById;

export interface KeyKind {
  id: KeyKindId;
  /** The key itself, or a pattern for the whole of it. */
  name: string | RegExp;
  /** Set where a key's name is secret: its alias is this text and a number, as in `User_name-1`. */
  aliasPrefix?: string;
  pageScoped: boolean;
  /** One of the nine keys that hold unsaved editor work. */
  editorState: boolean;
  article: KeyArticle;
  /** What people call it, besides the words of its article and its symptoms. */
  phrases?: Phrases;
  /** The site that the key's name is about. */
  siteOf?(key: string): number | null;
  /** Fills in `facts`, which starts blank, from the value's bytes. Runs for every row, so it must be quick. */
  derive?(facts: Facts, bytes: Buffer, start: number, end: number): void;
  decode(value: string, entry: Entry, study: PleasanterStudy): Decoded;
}
