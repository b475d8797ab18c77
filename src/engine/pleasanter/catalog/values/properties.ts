import type { Field } from '../../../model/entry.ts';
import { defineMessages, just, type Param } from '../../../model/message.ts';
import { code, personal, plain, secret, type Labelled } from '../../../model/tagged.ts';
import { columnOf } from './columns.ts';
import { instantIn, isId, isObject, isString, type JsonObject } from './json.ts';
import { wording, field, listOf, yesNo } from './wording.ts';

const say = defineMessages('properties', {
  unknown: { en: 'Unrecognised properties', ja: '不明なプロパティ' },
});

/** Words a JSON value, or gives `undefined` if it lacks the expected shape. */
export type Shape = (value: unknown) => Param | undefined;

/** The allow-list of an object's properties. */
export type Shapes = Partial<Record<string, Shape>>;

export const flag: Shape = (value) => (typeof value === 'boolean' ? yesNo(value) : undefined);
export const whole: Shape = (value) => (isId(value) ? value : undefined);
export const words: Shape = (value) => (isString(value) ? personal('text', value) : undefined);
export const column: Shape = (value) => (isString(value) ? columnOf(value) : undefined);

export const date: Shape = (value) =>
  isString(value) && instantIn(value) !== null ? plain(value.slice(0, 19).replace('T', ' ')) : undefined;

/** A text that is plain if it is one of Pleasanter's own. */
export const oneOf =
  (known: readonly string[]): Shape =>
  (value) =>
    isString(value) && known.includes(value) ? code(value) : words(value);

const allOf = (items: (Param | undefined)[]): Param | undefined =>
  items.every((item) => item !== undefined) ? listOf(items, (item) => item) : undefined;

export const arrayOf =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) ? allOf(value.map(shape)) : undefined;

export const mapOf =
  (nameShape: Shape, shape: Shape): Shape =>
  (map) => {
    if (!isObject(map)) return undefined;
    const pairs = Object.entries(map).map(([key, item]) => {
      const [name, value] = [nameShape(key), shape(item)];
      return name === undefined || value === undefined ? undefined : wording.pair({ name, value });
    });
    return allOf(pairs);
  };

/** A nested object, worded by one of its properties. */
export const objectOf =
  (shapes: Shapes, telling: string): Shape =>
  (value) => {
    if (!isObject(value)) return undefined;
    const { known, unknown } = readProperties(value, shapes);
    return unknown > 0 ? undefined : (known.get(telling) ?? wording.none());
  };

export const sameShape = (shape: Shape, names: string): Shapes =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, shape]));

export interface Properties {
  known: Map<string, Param>;
  /** How many are not on the list, or lack their shape. */
  unknown: number;
}

export function readProperties(object: JsonObject, shapes: Shapes): Properties {
  const properties: Properties = { known: new Map(), unknown: 0 };
  for (const name of Object.keys(object)) {
    const value = Object.hasOwn(shapes, name) ? shapes[name]?.(object[name]) : undefined;
    if (value === undefined) properties.unknown++;
    else properties.known.set(name, value);
  }
  return properties;
}

export const propertyField = ([name, value]: [string, Param]): Field => field(just(code(name)), value);

export const unknownFields = ({ unknown }: Properties): Field[] =>
  unknown > 0 ? [field(say.unknown(), wording.items({ count: unknown }))] : [];

export const propertyFields = (properties: Properties): Field[] => [
  ...[...properties.known].map(propertyField),
  ...unknownFields(properties),
];

/**
 * The stored text is personal only if all of it was vetted. Parsing drops a repeated property unseen, which
 * shows as a difference in length; the texts themselves may differ in the order of numeric names.
 */
export function personalIfVetted(text: string, object: JsonObject, { unknown }: Properties): Labelled {
  return unknown === 0 && JSON.stringify(object).length === text.length
    ? personal('text', text)
    : secret(text);
}
