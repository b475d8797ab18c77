import type { RowFeed } from '../sql/row-feed.ts';
import { readLimits } from '../limits.ts';

/** A buffer is passed on as it is, for the sink to judge whether it is UTF-8. */
export type Cell = string | Buffer | null;

/** The most of one value that is held in memory. In hexadecimal it still fits in a string. */
export const MAX_VALUE_BYTES = readLimits.sqlServerValueBytes;

/** Hands over a row whose cells are in the file's order. Those that are not wanted may be NULL. */
export function deliverCells(feed: RowFeed, cells: readonly Cell[]): void {
  let length = 0;
  for (const cell of cells) length += cell === null ? 0 : 3 * cell.length;
  const out = feed.room(length);
  let to = 0;
  for (let at = 0; at < feed.wanted.length; at++) {
    const cell = cells[at] ?? null;
    feed.starts[at] = cell === null ? -1 : to;
    if (cell !== null) to += typeof cell === 'string' ? out.write(cell, to) : cell.copy(out, to);
    feed.ends[at] = to;
  }
  feed.deliver(cells.length);
}
