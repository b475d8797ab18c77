import type { Row } from '../../../model/records.ts';
import type { Cells } from './driver.ts';

/** Packs the cells at these positions into one row, which is reused. */
export function rowPacker(positions: number[]): (cells: Cells) => Row {
  const row: Row = {
    bytes: Buffer.allocUnsafe(1 << 16),
    starts: new Int32Array(positions.length),
    ends: new Int32Array(positions.length),
  };
  return (cells) => {
    // A UTF-16 unit takes at most three bytes.
    const most = 3 * cells.reduce((length, cell) => length + (cell?.length ?? 0), 0);
    if (most > row.bytes.length) row.bytes = Buffer.allocUnsafe(most);
    let end = 0;
    positions.forEach((position, index) => {
      const cell = cells[position] ?? null;
      row.starts[index] = cell === null ? -1 : end;
      row.ends[index] = end += cell ? row.bytes.write(cell, end) : 0;
    });
    return row;
  };
}
