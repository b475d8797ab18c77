import { partHead, RowWriter, type Batch, type Target } from './load/batch.ts';
import { memoOf } from './load/byte-memo.ts';

/** Numbers the rows of one table, and writes each that was not met lately. Memory is bounded, so one may come twice. */
function numbering(target: Target, insert: (batch: Batch) => void) {
  const rows = new RowWriter({ ...target, columns: ['id', ...target.columns] }, insert);
  let count = 0;
  const idOf = memoOf((bytes, at, end) => {
    rows.number(count);
    while (at < end) {
      const head = bytes.readInt32LE(at);
      at += partHead.bytes;
      if (head >= 0) rows.bytes(bytes, at, (at += head));
      else rows.number(head === partHead.null ? null : bytes.readDoubleLE((at += 8) - 8));
    }
    rows.endRow();
    return count++;
  });
  return { rows, idOf };
}

/** Gives a function that puts ids in place of a batch's parts. The writer's thread has time for it, and the parser's has none. */
export function withDistinctRows(
  { columns, distinct = {} }: Target,
  insert: (batch: Batch) => void,
): (batch: Batch) => void {
  const referred = columns.flatMap((column, at) => {
    const target = distinct[column];
    return target ? { at, ...numbering(target, insert) } : [];
  });
  if (referred.length === 0) return () => undefined;
  return ({ cells, bytes }) => {
    const parts = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let row = 0, start = 0; row < cells.length; row += columns.length)
      for (const { at, idOf } of referred) {
        const end = (cells[row + at] ?? 0) | 0;
        cells[row + at] = idOf(parts, start, end);
        start = end;
      }
    for (const { rows } of referred) rows.flush();
  };
}
