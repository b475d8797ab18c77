import { code, personal, secret, type Labelled } from '../../model/tagged.ts';
import { readable } from '../blob/shapes.ts';
import type { Scalar, Value } from '../blob/value.ts';

/** A place in the tree. A dictionary's entry also costs its key. */
export interface Branch {
  name: Labelled;
  value: Value;
  key?: Value;
}

const shownLength = 2000;

export function scalarText(scalar: Scalar): Labelled {
  if (scalar === null) return code('null');
  const text = String(scalar);
  return secret(text.length > shownLength ? `${text.slice(0, shownLength)}…` : text, { code: true });
}

/** As the program wrote it: `<Total>k__BackingField` is the property Total, and `Base+id` the field id. */
const memberName = (name: string): Labelled =>
  personal('text', /<([^<>]+)>k__BackingField$/.exec(name)?.[1] ?? name.slice(name.lastIndexOf('+') + 1), {
    code: true,
  });

/** An enum is shown as its number, since its names are not stored. */
export function shapeOf(stored: Value): Value {
  const value = readable(stored);
  const [name, inner] = (value.form === 'object' && value.members.length === 1 && value.members[0]) || [];
  return name === 'value__' && inner?.form === 'scalar' ? { ...inner, type: value.type } : value;
}

export function countOf(value: Value): number {
  if (value.form === 'object') return value.members.length;
  if (value.form === 'array') return value.items.length;
  return value.form === 'map' ? value.entries.length : 0;
}

/** The last index runs fastest. */
function subscript(index: number, lengths: number[], lowerBounds: number[] = []): Labelled {
  const indexes = lengths.map((length, axis) => {
    const stride = lengths.slice(axis + 1).reduce((product, each) => product * each, 1);
    return (Math.floor(index / stride) % length) + (lowerBounds[axis] ?? 0);
  });
  return code(`[${indexes.join()}]`);
}

export function branchAt(parent: Value, index: number): Branch | undefined {
  if (parent.form === 'object') {
    const member = parent.members[index];
    return member && { name: memberName(member[0]), value: member[1] };
  }
  if (parent.form === 'array') {
    const value = parent.items[index];
    const { lengths = [parent.items.length], lowerBounds } = parent;
    return value && { name: subscript(index, lengths, lowerBounds), value };
  }
  const [key, value] = (parent.form === 'map' && parent.entries[index]) || [];
  if (!key || !value) return undefined;
  const shape = shapeOf(key);
  const place = `[${String(index)}]`;
  if (shape.form === 'scalar') return { name: { ...scalarText(shape.scalar), alias: place }, key, value };
  const members: [string, Value][] = [
    ['key', key],
    ['value', value],
  ];
  return { name: code(place), key, value: { form: 'object', type: null, members, start: 0, end: 0 } };
}
