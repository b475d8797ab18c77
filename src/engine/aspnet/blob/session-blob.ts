import { constants, inflateRawSync } from 'node:zlib';
import { attempt, Cursor, Damage } from './cursor.ts';
import { readTyped, type Item } from './item.ts';
import { guidText } from './primitives.ts';
import { limits } from './value.ts';

/** A session's items, as far as they could be told apart. */
export interface Contents {
  items: Item[];
  damage: Damage | null;
}

export interface SessionBlob extends Contents {
  compressed: boolean;
  /** Bytes once inflated. */
  size: number;
}

const terminator = 0xff;

/** Adds each item as it is found, so that those before any damage are kept. */
function readCollection(cursor: Cursor, items: Item[]): void {
  const count = cursor.count();
  if (count === 0) return;
  const unnamed = cursor.int();
  if (unnamed < -1 || unnamed >= count) throw cursor.damage();
  const names = cursor.several(count, (index) => (index === unnamed ? null : cursor.string()));
  const ends = names.map(() => cursor.int());
  if (ends.some((end, index) => end <= (ends[index - 1] ?? 0))) throw cursor.damage();
  const first = cursor.at;
  // The last item before a cut is kept too, and shows as damaged.
  for (const [index, name] of names.entries()) {
    const length = first + (ends[index] ?? 0) - cursor.at;
    items.push({ name, bytes: cursor.bytes.subarray(cursor.at, cursor.at + length) });
    cursor.at = Math.min(cursor.at + length, cursor.bytes.length);
  }
  if (first + (ends.at(-1) ?? 0) > cursor.bytes.length) throw cursor.damage('cut');
}

function readStatics(cursor: Cursor, items: Item[]): void {
  for (let left = cursor.count(); left > 0; left--) {
    const [name, created, start] = [cursor.string(), cursor.bool(), cursor.at];
    if (created) readTyped(cursor);
    const bytes = created ? cursor.bytes.subarray(start, cursor.at) : Buffer.from(cursor.string());
    if (!created) cursor.bool();
    items.push({ name, bytes, static: created ? 'created' : 'declared' });
  }
}

function contentsOf(bytes: Buffer, read: (cursor: Cursor, items: Item[]) => void): Contents {
  const [cursor, items] = [new Cursor(bytes), [] as Item[]];
  const outcome = attempt(() => {
    read(cursor, items);
    if (cursor.left > 0) throw cursor.damage();
  });
  return { items, damage: outcome instanceof Damage ? outcome : null };
}

const plainContents = (bytes: Buffer): Contents =>
  contentsOf(bytes, (cursor, items) => {
    cursor.int();
    const [hasItems, hasStatics] = [cursor.bool(), cursor.bool()];
    if (hasItems) readCollection(cursor, items);
    if (hasStatics) readStatics(cursor, items);
    if (cursor.byte() !== terminator) throw cursor.damage();
  });

function inflated(bytes: Buffer): Buffer | 'too-large' | undefined {
  try {
    return inflateRawSync(bytes, { maxOutputLength: limits.blobBytes, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    return error instanceof RangeError ? 'too-large' : undefined;
  }
}

/** A blob of SQLServer or StateServer mode. Nothing flags compression, so it is tried when the plain reading fails. */
export function readSessionBlob(bytes: Buffer): SessionBlob {
  const plain = { ...plainContents(bytes), compressed: false, size: bytes.length };
  if (!plain.damage) return plain;
  const whole = inflated(bytes);
  if (whole === 'too-large')
    return { items: [], damage: new Damage(whole, 0), compressed: true, size: limits.blobBytes };
  const packed = whole && { ...plainContents(whole), compressed: true, size: whole.length };
  return packed && (!packed.damage || packed.items.length > plain.items.length) ? packed : plain;
}

/** What the Redis provider stores from 5.0. */
export const readItemCollection = (bytes: Buffer): Contents => contentsOf(bytes, readCollection);

/** A session of ASP.NET Core. `id` is null if the bytes do not even begin as one. */
export function readCoreBlob(bytes: Buffer): Contents & { id: string | null } {
  let id: string | null = null;
  const contents = contentsOf(bytes, (cursor, items) => {
    if (cursor.byte() !== 2) throw cursor.damage();
    const count = cursor.take(3).readUIntBE(0, 3);
    id = guidText(cursor.take(16));
    for (let left = count; left > 0; left--) {
      const name = cursor.take(cursor.take(2).readUInt16BE()).toString();
      items.push({ name, bytes: cursor.take(cursor.take(4).readUInt32BE()) });
    }
  });
  return { ...contents, id };
}
