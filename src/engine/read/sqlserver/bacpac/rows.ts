import { bytes as size } from '../../../model/message.ts';
import type { ByteWindow, Parser } from '../../bytes/window.ts';
import { readLimits } from '../../limits.ts';
import { recordTooLarge } from '../../refusals.ts';
import type { Cell, RowFeed } from '../../sql/row-feed.ts';
import type { Field } from './fields.ts';

const NULL = -1;

function lengthAt(bytes: Buffer, at: number, prefix: number): number {
  if (prefix === 8) return bytes.readInt32LE(at + 4) * 2 ** 32 + bytes.readUInt32LE(at);
  const length = bytes.readUIntLE(at, prefix);
  return length === 256 ** prefix - 1 ? NULL : length;
}

function spellNext(window: ByteWindow, field: Field, length: number): string {
  try {
    const text = field.spell(window.bytes.subarray(window.at, window.at + length));
    window.at += length;
    return text;
  } catch (error) {
    throw error instanceof RangeError ? window.damaged() : error;
  }
}

/** Reads one data file. Rows have no terminator, so nothing after a damaged one can be found. */
export function* readNativeRows(window: ByteWindow, fields: Field[], feed: RowFeed): Parser<void> {
  const cells: Cell[] = fields.map(() => null);
  for (;;) {
    if (window.left === 0) yield* window.fill(1);
    if (window.left === 0) return;
    if (fields.length === 0) throw window.damaged();
    let at = -1;
    for (const field of fields) {
      cells[++at] = null;
      if (window.left < field.prefix) yield* window.need(field.prefix);
      const length = field.prefix === 0 ? (field.size ?? 0) : lengthAt(window.bytes, window.at, field.prefix);
      if (length < NULL || (length !== NULL && length !== (field.size ?? length))) throw window.damaged();
      window.at += field.prefix;
      if (length === NULL) continue;
      if (feed.wanted[at]) {
        if (length > readLimits.sqlServerValueBytes)
          throw recordTooLarge({ limit: size(readLimits.sqlServerValueBytes) }).at(window.locate());
        if (window.left < length) yield* window.need(length);
        cells[at] = spellNext(window, field, length);
      } else if (window.left < length) {
        yield* window.skip(length);
      } else {
        window.at += length;
      }
    }
    feed.deliverCells(cells);
  }
}
