import type { Tagged } from './tagged.ts';

export const languages = ['ja', 'en'] as const;
export type Language = (typeof languages)[number];

/** One text in every language, in ICU MessageFormat. */
export type Text = Record<Language, string>;

/** A number that is worded for people only once the language is known. */
export interface Quantity {
  tag: 'bytes' | 'duration';
  amount: number;
}

/** Numbers are plain; write `{n, number}` to group digits. A list is joined by commas. A bare string is secret. */
export type Param = Tagged | Message | Quantity | number | string | readonly Param[];
export type Params = Record<string, Param>;

export interface Message {
  tag: 'message';
  id: string;
  params: Params;
}

export type Say = (params?: Params) => Message;

export const bytes = (amount: number): Quantity => ({ tag: 'bytes', amount });
export const duration = (milliseconds: number): Quantity => ({ tag: 'duration', amount: milliseconds });

const registered = new Map<string, Text>();

export const allTexts: ReadonlyMap<string, Text> = registered;

export function defineMessage(id: string, text: Text): Say {
  if (registered.has(id)) throw new Error(`Message ${id} is defined twice`);
  registered.set(id, text);
  return (params = {}) => ({ tag: 'message', id, params });
}

/** Registers texts under `scope`, so that they can live beside the code that says them. */
export function defineMessages<Name extends string>(
  scope: string,
  texts: Record<Name, Text>,
): Record<Name, Say> {
  const says = Object.entries<Text>(texts).map(([name, text]) => [
    name,
    defineMessage(`${scope}.${name}`, text),
  ]);
  return Object.fromEntries(says) as Record<Name, Say>;
}

/** Makes a whole message of one value, or of a list of them. */
export const just = (value: Param): Message => valueAlone({ value });

const valueAlone = defineMessage('value', { en: '{value}', ja: '{value}' });

const pair = defineMessage('sentences', { en: '{first} {second}', ja: '{first}{second}' });

/** One after another, spaced as the language spaces them. */
export const sentences = (lead: Message, ...more: (Message | false | undefined)[]): Message =>
  more.reduce<Message>((first, second) => (second ? pair({ first, second }) : first), lead);

export const ifShownId = 'if-shown';

const shownOrElse = defineMessage(ifShownId, { en: '{wanted}', ja: '{wanted}' });

/** `wanted` for a reader who may see all of it, and `otherwise` for any other. */
export const ifShown = (wanted: Param, otherwise: Param): Message => shownOrElse({ wanted, otherwise });
