import type { Cursor } from './cursor.ts';
import { kindedDateText, primitives, type ReadPrimitive } from './primitives.ts';
import { withoutAssemblies } from './type-names.ts';
import { limits, scalar, type Value } from './value.ts';

const codes: Partial<Record<number, [name: string, read: ReadPrimitive]>> = {
  1: ['Boolean', primitives.Boolean],
  2: ['Byte', primitives.Byte],
  3: ['Char', primitives.Char],
  5: ['Decimal', primitives.String],
  6: ['Double', primitives.Double],
  7: ['Int16', primitives.Int16],
  8: ['Int32', primitives.Int32],
  9: ['Int64', primitives.Int64],
  10: ['SByte', primitives.SByte],
  11: ['Single', primitives.Single],
  12: ['TimeSpan', primitives.TimeSpan],
  13: ['DateTime', (cursor) => kindedDateText(cursor.take(8).readBigUInt64LE())],
  14: ['UInt16', primitives.UInt16],
  15: ['UInt32', primitives.UInt32],
  16: ['UInt64', primitives.UInt64],
};

const tag = {
  header: 0,
  knownClass: 1,
  systemClass: 4,
  class: 5,
  string: 6,
  array: 7,
  boxed: 8,
  reference: 9,
  null: 10,
  end: 11,
  library: 12,
  fewNulls: 13,
  manyNulls: 14,
  primitiveArray: 15,
  objectArray: 16,
  stringArray: 17,
} as const;

/** A member's or element's declared type. With `raw`, its values have no tag. */
interface Declared {
  type: string;
  raw?: ReadPrimitive;
}

interface Layout {
  type: string;
  members: [name: string, declared: Declared][];
}

const anyObject: Declared = { type: 'System.Object' };
const anyString: Declared = { type: 'System.String' };

/** Reads BinaryFormatter's records as data. No type that they name is ever looked up. */
class NrbfReader {
  readonly #cursor: Cursor;
  readonly #objects = new Map<number, Value>();
  readonly #layouts = new Map<number, Layout>();
  /** A reference may point forward, so each is put in its place at the end. */
  readonly #references: [id: number, place: (target: Value) => void][] = [];
  #budget = limits.values;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  graph(): Value {
    const cursor = this.#cursor;
    if (cursor.byte() !== tag.header) throw cursor.damage();
    const rootId = cursor.int();
    cursor.skip(12);
    for (let next = this.#nextTag(); next !== tag.end; next = this.#nextTag()) this.#record(next, 0);
    const find = (id: number) => {
      const found = this.#objects.get(id);
      if (!found) throw cursor.damage();
      return found;
    };
    for (const [id, place] of this.#references) place(find(id));
    return find(rootId);
  }

  #nextTag(): number {
    const cursor = this.#cursor;
    for (;;) {
      const next = cursor.byte();
      if (next !== tag.library) return next;
      cursor.int();
      cursor.string();
    }
  }

  #spend(count: number): void {
    if ((this.#budget -= count) < 0) throw this.#cursor.damage('too-large');
  }

  #primitive(): Required<Declared> {
    const [name, raw] = codes[this.#cursor.byte()] ?? [];
    if (!raw) throw this.#cursor.damage();
    return { type: `System.${name ?? ''}`, raw };
  }

  #declared(kind: number): Declared {
    const cursor = this.#cursor;
    if (kind === 0) return this.#primitive();
    if (kind === 7) return { type: `${this.#primitive().type}[]` };
    if (kind === 3 || kind === 4) {
      const type = withoutAssemblies(cursor.string());
      if (kind === 4) cursor.int();
      return { type };
    }
    const type = { 1: anyString.type, 2: anyObject.type, 5: 'System.Object[]', 6: 'System.String[]' }[kind];
    if (type === undefined) throw cursor.damage();
    return { type };
  }

  /** Gives the values of `count` members or elements. `place` puts a referenced object at an index. */
  #slots(
    count: number,
    declaredAt: (index: number) => Declared,
    depth: number,
    place: (index: number, value: Value) => void,
  ): void {
    const cursor = this.#cursor;
    this.#spend(count);
    for (let index = 0; index < count;) {
      const [start, { type, raw }, at] = [cursor.at, declaredAt(index), index];
      const next = raw ? undefined : this.#nextTag();
      let run = 1;
      if (raw) place(at, scalar(type, raw(cursor), { start, end: cursor.at }));
      else if (next === tag.reference) {
        place(at, scalar(null, null, { start, end: start }));
        this.#references.push([
          cursor.int(),
          (target) => {
            place(at, target);
          },
        ]);
      } else if (next === tag.null || next === tag.fewNulls || next === tag.manyNulls) {
        run = next === tag.null ? 1 : next === tag.fewNulls ? cursor.byte() : cursor.int();
        if (run < 1 || run > count - index) throw cursor.damage();
        const nothing = scalar(null, null, { start, end: cursor.at });
        for (let each = at; each < at + run; each++) place(each, nothing);
      } else place(at, this.#record(next ?? 0, depth + 1));
      index += run;
    }
  }

  #layout(hasLibrary: boolean): Layout {
    const cursor = this.#cursor;
    const type = withoutAssemblies(cursor.string());
    const count = cursor.count();
    this.#spend(count);
    const names = cursor.several(count, () => cursor.string());
    const kinds = cursor.take(count);
    const members = names.map((name, index): [string, Declared] => [name, this.#declared(kinds[index] ?? 0)]);
    if (hasLibrary) cursor.int();
    return { type, members };
  }

  #object(start: number, layout: Layout | undefined, depth: number): Value {
    if (!layout) throw this.#cursor.damage();
    const members: [string, Value][] = [];
    this.#slots(
      layout.members.length,
      (index) => layout.members[index]?.[1] ?? anyObject,
      depth,
      (index, value) => {
        members[index] = [layout.members[index]?.[0] ?? '', value];
      },
    );
    return { form: 'object', type: layout.type, members, start, end: this.#cursor.at };
  }

  #array(start: number, element: Declared, lengths: number[], lowerBounds: number[], depth: number): Value {
    const cursor = this.#cursor;
    if (lengths.some((length) => length < 0)) throw cursor.damage();
    const count = lengths.reduce((product, length) => product * length, 1);
    const type = `${element.type}[${','.repeat(lengths.length - 1)}]`;
    if (type === 'System.Byte[]' && element.raw)
      return { form: 'bytes', type, bytes: cursor.take(count), start, end: cursor.at };
    const items: Value[] = [];
    this.#slots(
      count,
      () => element,
      depth,
      (index, value) => (items[index] = value),
    );
    const shape = {
      ...(lengths.length > 1 && { lengths }),
      ...(lowerBounds.some(Boolean) && { lowerBounds }),
    };
    return { form: 'array', type, items, ...shape, start, end: cursor.at };
  }

  #identified(kind: number, id: number, start: number, depth: number): Value {
    const cursor = this.#cursor;
    const ints = (count: number) => cursor.several(count, () => cursor.int());
    switch (kind) {
      case tag.string:
        return scalar(anyString.type, cursor.string(), { start, end: cursor.at });
      case tag.knownClass:
        return this.#object(start, this.#layouts.get(cursor.int()), depth);
      case tag.systemClass:
      case tag.class:
        return this.#object(start, this.#layouts.set(id, this.#layout(kind === tag.class)).get(id), depth);
      case tag.primitiveArray: {
        const lengths = ints(1);
        return this.#array(start, this.#primitive(), lengths, [], depth);
      }
      case tag.objectArray:
      case tag.stringArray:
        return this.#array(start, kind === tag.objectArray ? anyObject : anyString, ints(1), [], depth);
      case tag.array: {
        const [shape, rank] = [cursor.byte(), cursor.int()];
        if (shape > 5 || rank < 1 || rank > 32) throw cursor.damage();
        const [lengths, lowerBounds] = [ints(rank), ints(shape >= 3 ? rank : 0)];
        return this.#array(start, this.#declared(cursor.byte()), lengths, lowerBounds, depth);
      }
      default:
        // Classes without member types are written only when a formatter is told to.
        throw cursor.damage(kind === 2 || kind === 3 ? 'unsupported' : 'malformed');
    }
  }

  #record(kind: number, depth: number): Value {
    const cursor = this.#cursor;
    const start = cursor.at - 1;
    if (depth > limits.depth) throw cursor.damage('too-large');
    this.#spend(1);
    if (kind === tag.boxed) {
      const { type, raw } = this.#primitive();
      return scalar(type, raw(cursor), { start, end: cursor.at });
    }
    const id = cursor.int();
    const value = this.#identified(kind, id, start, depth);
    this.#objects.set(id, value);
    return value;
  }
}

/** Reads one stream, and leaves the cursor after it. The graph may have cycles. */
export const readNrbf = (cursor: Cursor): Value => new NrbfReader(cursor).graph();

/** The header of a stream, whose root is object 1. */
export const beginsNrbf = (bytes: Buffer): boolean =>
  bytes.toString('hex', 0, 17) === '0001000000ffffffff0100000000000000';
