import type { Cell } from '../../sql/row-feed.ts';
import { datetime, sharedTypes, smalldatetime } from '../values.ts';

/** Old releases of SSMS write every date and time as its bytes. */
function fromBytes(bytes: Buffer, type: string): string | undefined {
  if (type === 'datetime') return datetime(bytes.readInt32BE(), bytes.readUInt32BE(4));
  if (type === 'smalldatetime') return smalldatetime(bytes.readUInt16BE(), bytes.readUInt16BE(2));
  const spell = sharedTypes.get(type);
  return type === 'date' ? spell?.(bytes, 0) : spell?.(bytes.subarray(1), bytes.readUInt8());
}

/** The value of `CAST(literal AS type)`, or undefined where only SQL Server could work it out. */
export function cast(literal: Cell, type: string): Cell | undefined {
  if (literal === null) return null;
  // Strings are buffers; a number or a binary literal is held as its spelling.
  const isBinary = typeof literal === 'string' && literal.startsWith('0x');
  if (!/date|time/.test(type)) return !isBinary || /binary|image/.test(type) ? literal : undefined;
  if (typeof literal !== 'string') return literal.toString().replace(/^(\d{4}-\d\d-\d\d)T/, '$1 ');
  try {
    return isBinary ? fromBytes(Buffer.from(literal.slice(2), 'hex'), type) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
