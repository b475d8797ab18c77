import { jsonOrText, objectOf, type Json } from './script.ts';

// A Japanese input method types its own commas, equals signs and brackets.
const member = /(?:"(?:[^"\\]|\\.)*"|[(（][^()（）]*[)）]|[^,，、])+/g;
const assignment = /^("(?:[^"\\]|\\.)*"|[^=＝]+?)\s*[=＝]\s*(.*)$/s;
const described = /^(?:(struct|unserializable)\s+)?([^"(（]*?)\s*[(（]\s*([\d０-９][\d０-９,，]*)\s*[)）]$/;

const membersOf = (text: string): string[] =>
  (text.match(member) ?? []).map((each) => each.trim()).filter(Boolean);

const unquoted = (text: string): string => (text.startsWith('"') ? String(jsonOrText(text)) : text);

const quoted = (text: string): string =>
  /^$|^[\s[{]|\s$|["=＝,，、()（）]/.test(text) ? JSON.stringify(text) : text;

const numberOrText = (text: string): unknown => {
  const number = jsonOrText(text.normalize('NFKC'));
  // Digits that a number would not keep, as in a long id, stay text.
  return typeof number === 'number' && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : text;
};

function readValue(text: string): unknown {
  const [, kind, type, size] = described.exec(text) ?? [];
  if (size !== undefined)
    return {
      ...(type && { type }),
      size: Number(size.normalize('NFKC').replaceAll(',', '')),
      ...(kind && { kind }),
    };
  return /^(true|false|null|".*")$/s.test(text) ? jsonOrText(text) : numberOrText(text);
}

function writeValue(value: unknown): string {
  if (typeof value === 'string') return readValue(value) === value ? quoted(value) : JSON.stringify(value);
  const { kind, type, size } = objectOf(value);
  if (typeof size !== 'number') return JSON.stringify(value);
  const words = [kind === 'object' ? undefined : kind, type].filter((word) => typeof word === 'string');
  return `${words.join(' ')}(${String(size)})`;
}

/** `cart, userId` */
export const readNames = (text: string): string[] => membersOf(text).map(unquoted);

export const writeNames = (names: unknown[]): string => names.map((name) => quoted(String(name))).join(', ');

/** `count=1, cart=Cart(4000)`. Undefined if a name has no value. */
export function readAssignments(text: string): Json | undefined {
  const pairs = membersOf(text).map((each) => assignment.exec(each));
  if (!pairs.every((pair) => pair !== null)) return undefined;
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [unquoted(name), readValue(value)]));
}

export const writeAssignments = (values: Json): string =>
  Object.entries(values)
    .map(([name, value]) => `${quoted(name)}=${writeValue(value)}`)
    .join(', ');
