import { readable } from './shapes.ts';
import { limits, type Value } from './value.ts';

/** Characters written for an item of this size. A small stream can repeat a shared object without end. */
const longest = (size: number) => Math.min(2 * limits.blobBytes, (256 << 10) + 1000 * size);

const omitted = '{"$omitted":true}';

/** A value as JSON text. A shared object is repeated, and past a limit the rest is marked `$omitted`. */
export function notationOf(root: Value, size: number): string {
  if (root.form === 'scalar') return JSON.stringify(root.scalar);
  const ancestors = new Set<Value>();
  let [values, characters] = [limits.values, longest(size)];
  const counted = (text: string) => {
    characters -= text.length;
    return text;
  };
  const json = (data: unknown) => counted(JSON.stringify(data));

  function list<Item>(all: Item[], each: (item: Item) => string): string {
    const texts: string[] = [];
    for (const item of all) {
      const isSpent = values <= 0 || characters < 0;
      texts.push(isSpent ? omitted : each(item));
      if (isSpent) break;
    }
    return `[${texts.join()}]`;
  }

  function fieldsOf(value: Exclude<Value, { form: 'scalar' }>): [string, string][] {
    switch (value.form) {
      case 'bytes':
        return [['$hex', counted(`"${value.bytes.toString('hex').toUpperCase()}"`)]];
      case 'object':
        return value.members.map(([name, member]) => [name, write(member)]);
      case 'map':
        return [['$entries', list(value.entries, (pair) => list(pair, write))]];
      case 'table':
        return [
          ['$table', json(value.name)],
          ['$columns', json(value.columns)],
          ['$rows', json(value.rows)],
        ];
      case 'array':
        return [
          ...(value.lengths ? [['$lengths', json(value.lengths)] as [string, string]] : []),
          ...(value.lowerBounds ? [['$lowerBounds', json(value.lowerBounds)] as [string, string]] : []),
          ['$items', list(value.items, write)],
        ];
    }
  }

  function write(stored: Value): string {
    if (--values < 0 || characters < 0) return omitted;
    const value = readable(stored);
    if (value.form === 'scalar') return json(value.scalar);
    const type = `"$type":${json(value.type)}`;
    if (ancestors.has(stored)) return `{${type},"$cycle":true}`;
    if (ancestors.size >= limits.depth) return `{${type},"$omitted":true}`;
    ancestors.add(stored);
    const fields = fieldsOf(value).map(([name, text]) => `${json(name)}:${text}`);
    ancestors.delete(stored);
    return `{${[type, ...fields].join()}}`;
  }

  return write(root);
}
