import { isRecord } from '../../model/script-reading.ts';
import { code, shown, type Labelled } from '../../model/tagged.ts';
import type { Mode } from './modes.ts';

export interface ItemName {
  name: string;
  label: Labelled;
  /** What a script calls it: the alias of a name from the case. */
  handle: string;
}

export interface Item extends ItemName {
  /** A `struct`, as an enum is, goes through BinaryFormatter like an `object`, but cannot be changed in place. */
  kind: 'primitive' | 'struct' | 'object' | 'unserializable' | 'damaged';
  type: Labelled;
  size: number;
  /** Its size as separate primitives, where its contents are known. */
  flatSize?: number | undefined;
  /** JSON for a primitive. */
  value: Labelled;
  /** How often it was changed in place. */
  edits: number;
}

/** By name, folded as the mode folds it. */
export type Items = Map<string, Item>;

const objectKinds = ['object', 'struct', 'unserializable'] as const;

/** How a script gives a value: a primitive as itself, anything else by description. */
export type TypedValue =
  string | number | boolean | null | { type?: string; size: number; kind?: (typeof objectKinds)[number] };

export function isTypedValue(raw: unknown): raw is TypedValue {
  if (!isRecord(raw)) return !Array.isArray(raw);
  const { type = '', size, kind = 'object', ...rest } = raw;
  const sized = typeof size === 'number' && Number.isInteger(size) && size > 0 && size <= 2 ** 31;
  return (
    sized &&
    typeof type === 'string' &&
    objectKinds.some((each) => each === kind) &&
    Object.keys(rest).length === 0
  );
}

/** With the count before it, which takes a byte for each seven bits. */
export function stringBytes(text: string): number {
  const length = Buffer.byteLength(text);
  return length + Math.ceil(length.toString(2).length / 7);
}

/** A primitive's type, and its bytes with a type byte, as a BinaryFormatter stream, and in ASP.NET Core. */
function primitive(
  value: string | number | boolean | null,
): [string, typed: number, nrbf: number, core: number] {
  if (value === null) return ['null', 1, 1, 0];
  if (typeof value === 'boolean') return ['System.Boolean', 2, 53, 1];
  if (typeof value === 'number')
    return (value | 0) === value ? ['System.Int32', 5, 54, 4] : ['System.Double', 9, 59, 8];
  return ['System.String', 1 + stringBytes(value), 23 + stringBytes(value), Buffer.byteLength(value)];
}

export const primitiveBytes = (value: string | number | boolean): number => primitive(value)[1];

export const valueLength = 300;

export function typedItem(name: ItemName, given: TypedValue, mode: Mode): Item {
  if (typeof given === 'object' && given !== null) {
    const { type = 'System.Object', size, kind = 'object' } = given;
    return { ...name, kind, type: code(type), size, value: shown(type), edits: 0 };
  }
  const [type, typed, nrbf, core] = primitive(given);
  const size = mode === 'Core' ? core : mode === 'Redis' ? nrbf : typed;
  const value = shown(JSON.stringify(given).slice(0, valueLength));
  return { ...name, kind: 'primitive', type: code(type), size, value, edits: 0 };
}

/** A whole number goes up by one, so that a lost update shows in the count. */
export const edited = (item: Item): Item =>
  /^-?\d{1,15}$/.test(item.value.text)
    ? { ...item, value: { ...item.value, text: String(Number(item.value.text) + 1) } }
    : { ...item, edits: item.edits + 1 };

export const valueOf = ({ value, edits }: Item): Labelled =>
  edits === 0 ? value : { ...value, text: `${value.text} (v${String(edits + 1)})` };

export const sumOf = <Each>(all: Iterable<Each>, amount: (each: Each) => number): number =>
  [...all].reduce((sum, each) => sum + amount(each), 0);

/** The bytes that carry these items to or from the store. */
export function bytesOf(items: Item[], mode: Mode): number {
  const bare = () => sumOf(items, ({ name, size }) => Buffer.byteLength(name) + size);
  if (mode === 'Redis') return bare();
  if (mode === 'Core') return 20 + 6 * items.length + bare();
  const collection =
    items.length === 0 ? 0 : 8 + sumOf(items, ({ name, size }) => stringBytes(name) + 4 + size);
  return mode === 'Redis5' ? Math.max(4, collection) : 7 + collection;
}
