import { suits, type Column } from './heading.ts';
import { trim } from './text.ts';

/** Joins the pieces of a line that was split at every separator into its cells, if there is just one way. */
export function fit(pieces: string[], columns: Column[], separator: string): string[] | undefined {
  const spare = pieces.length - columns.length;
  if (spare < 0) return undefined;
  const first = columns.findIndex(({ isFree }) => isFree);
  // A missing cell can be made up for by one separator within free text, which then starts a column early.
  if (spare === 0)
    return columns[first - 1]?.form && /^[[{]"|\n/.test(pieces[first - 1] ?? '') ? undefined : pieces;
  if (first < 0) return undefined;
  const hasOneFree = first === columns.findLastIndex(({ isFree }) => isFree);
  const starts = hasOneFree
    ? columns.map((_, at) => (at > first ? at + spare : at))
    : onlyStarts(pieces, columns, first);
  const cells = starts?.map((start, at) => pieces.slice(start, starts[at + 1]).join(separator));
  const isSound = (column: Column, cell = '') => column.isFree || trim(cell) === '' || suits(column, cell);
  return cells && columns.every((column, at) => isSound(column, cells[at])) ? cells : undefined;
}

/** The piece at which each column starts, where several columns hold free text. */
function onlyStarts(pieces: string[], columns: Column[], first: number): number[] | undefined {
  const spare = pieces.length - columns.length;
  // `ways[column][used]` counts the divisions of the rest, up to 2, once `used` spare pieces are taken.
  const ways = [Uint8Array.from({ length: spare + 1 }, (_, used) => Number(used === spare))];
  const canSpan = (column: Column | undefined, piece = '') => column?.isFree === true && trim(piece) !== '';
  for (const [at, column] of [...columns.entries()].reverse()) {
    const [after] = ways;
    const here = new Uint8Array(spare + 1);
    for (let used = spare, later = 0; used >= 0; used--) {
      const [piece = '', next = 0] = [pieces[at + used], after?.[used]];
      const count = next + (later > 0 && canSpan(column, piece) ? later : 0);
      if (count > 0 && (at < first || suits(column, piece))) here[used] = Math.min(2, count);
      later = Math.min(2, later + next);
    }
    ways.unshift(here);
  }
  if (ways[0]?.[0] !== 1) return undefined;
  let used = 0;
  return columns.map((_, at) => {
    const start = at + used;
    while (ways[at + 1]?.[used] === 0) used++;
    return start;
  });
}
