import { plain } from '../../model/tagged.ts';
import { fit } from './fit.ts';
import { headingOf, suits, type Heading, type Known } from './heading.ts';
import { headerNeeded } from './messages.ts';
import { trim } from './text.ts';

/** Fitting costs a step for each piece and column, in each order that is tried. */
const MAX_PIECES = 20_000;

/** The table of rows that have no header. `rows` may be split too finely, at separators within their text. */
export function inferHeading(rows: string[][], shapes: Known[], separator: string): Heading | undefined {
  const telling = rows.filter(({ length }) => length <= MAX_PIECES);
  for (const shape of shapes) {
    const { appearance } = shape;
    const typical = telling.filter((cells) => appearance.isTypical?.(cells.map(trim)) ?? cells.length > 1);
    for (const order of appearance.orders) {
      const heading = headingOf(shape, order);
      const { columns } = heading;
      const fitting = typical.filter((pieces) => {
        const cells = fit(pieces, columns, separator);
        return cells && columns.every((column, at) => suits(column, cells[at] ?? ''));
      });
      // Free text in the last column would swallow any columns after it.
      const sure = columns.at(-1)?.isFree ? fitting.filter(({ length }) => length === order.length) : fitting;
      if (sure.length > 0 && 4 * sure.length >= typical.length) return heading;
    }
  }
  return undefined;
}

/** Refuses rows that are plainly a wanted table's, though their columns could not be told. */
export function refuseIfTypical(rows: string[][], shapes: Known[]): void {
  for (const { name, appearance } of shapes) {
    const typical = rows.filter((cells) => appearance.isTypical?.(cells.map(trim)));
    if (2 * typical.length > rows.length) throw headerNeeded({ table: plain(name) });
  }
}
