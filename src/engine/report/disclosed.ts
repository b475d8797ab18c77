import type { Language, Message } from '../model/message.ts';
import type { Labelled, Link, Plain } from '../model/tagged.ts';

/**
 * - `window`: personal values are shown, secrets are not.
 * - `outside`: anything that leaves. Only plain values are shown.
 * - `outside-with-names`: also logins, names and site titles.
 * - `revealed`: everything.
 */
export type Audience = 'window' | 'outside' | 'outside-with-names' | 'revealed';

/** `rich` keeps links and notes; `text` makes a string of every value and sentence. */
export type Form = 'rich' | 'text';

export interface Reader<F extends Form = Form> {
  language: Language;
  audience: Audience;
  form: F;
}

export interface Span {
  text: string;
  note?: string;
  link?: Link;
  code?: boolean;
  /** The text is an alias or a mask. */
  withheld?: boolean;
}

export type Phrase = Span[];

export type Disclosed<T, F extends Form = 'rich'> = T extends Plain
  ? string
  : T extends Labelled
    ? F extends 'rich'
      ? Span
      : string
    : T extends Message
      ? F extends 'rich'
        ? Phrase
        : string
      : T extends object
        ? { [K in keyof T]: Disclosed<T[K], F> }
        : T;

/** `T` with `never` in place of each untagged string, so that a result holding one does not compile. */
export type Vetted<T> = T extends Plain | Labelled | Message
  ? T
  : T extends string
    ? string extends T
      ? never
      : T
    : T extends object
      ? { [K in keyof T]: Vetted<T[K]> }
      : T;
