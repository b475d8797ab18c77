import type { Span, Value } from '../blob/value.ts';

function storedChildren(value: Value): Value[] {
  if (value.form === 'object') return value.members.map(([, member]) => member);
  return value.form === 'array' ? value.items : [];
}

/** In order, with those that touch or overlap made one. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

export const lengthOf = (spans: Span[]): number =>
  spans.reduce((sum, { start, end }) => sum + end - start, 0);

/**
 * BinaryFormatter writes what an object refers to elsewhere, and only once. Each record is charged to the holder
 * nearest to the root, so that a child with a link back to its parent does not cost as much as the parent.
 */
export class Costs {
  readonly #holders = new Map<Value, Value | null>();
  readonly #shared = new Set<Value>();
  readonly #spans = new Map<Value, Span[]>();

  constructor(root: Value, size: number) {
    this.#spans.set(root, [{ start: 0, end: size }]);
    // A Map's iterator also visits what is added on the way.
    for (const value of this.#holders.set(root, null).keys())
      for (const child of storedChildren(value)) {
        if (this.#holders.has(child)) this.#shared.add(child);
        else this.#holders.set(child, value);
      }
  }

  /** Whether its bytes serve more than one place in the tree, as the XML of a DataSet serves all its tables. */
  isShared(value: Value): boolean {
    return value.type !== null && (this.#shared.has(value) || value.form === 'table');
  }

  spansOf(value: Value): Span[] {
    let spans = this.#spans.get(value);
    if (!spans) {
      const held = new Set([value]);
      for (const holder of held)
        for (const child of storedChildren(holder)) if (this.#holders.get(child) === holder) held.add(child);
      this.#spans.set(value, (spans = merged([...held])));
    }
    return spans;
  }
}
