import { fit } from './fit.ts';
import { recognise, suits, type Column } from './heading.ts';
import { TITLE_LINES, type Layout } from './layout.ts';
import { decoded, encoded, trim, trimEnd } from './text.ts';
import { UnquotedRows, type Divider } from './unquoted.ts';

const isBlank = (line: string) => /^[- ]*$/.test(line);

/** Cuts at the starts of the rule's dashes. A wide character counts as one there, or in CP932 as two. */
function byWidth(starts: number[], columns: Column[]): Divider {
  const lastStart = starts.at(-1) ?? 0;
  const cut = (units: string) => {
    if (
      units.length < lastStart - 1 ||
      starts.some((start) => start > 0 && (units[start - 1] ?? ' ') !== ' ')
    )
      return undefined;
    const cells = columns.map(({ isFree }, at) => {
      const cell = encoded(units.slice(starts[at], starts[at + 1]).replaceAll('\uffff', ''));
      return isFree ? trimEnd(cell) : trim(cell);
    });
    return columns.every((column, at) => column.isRequired || suits(column, cells[at] ?? ''))
      ? cells
      : undefined;
  };
  return {
    cellsOf(text) {
      if (text.length < lastStart - 1) return undefined;
      const units = decoded(text);
      if (units.length === text.length) return cut(units);
      return cut(units) ?? cut(units.replace(/[^\0-\x7f\uff61-\uff9f]/g, '$&\uffff'));
    },
    mayEnd: () => true,
    isBlank,
  };
}

/** `sqlcmd -W` leaves one space between cells, as there is within a time. */
function bySpaces(columns: Column[]): Divider {
  const firstFree = columns.findIndex(({ isFree }) => isFree);
  const times = (part: Column[]) => part.filter(({ isTime }) => isTime).length;
  const [before, after] = [times(columns.slice(0, Math.max(0, firstFree))), times(columns)];
  return {
    cellsOf(text) {
      const spaces = [...text.matchAll(/(?<=(?:^| )\d{4}-\d\d-\d\d) (?=\d\d:\d\d:\d\d\.\d{3})/g)];
      const within = spaces.filter((_, at) => at < before || at >= spaces.length - (after - before));
      const joined = within.reduce(
        (all, { index }) => `${all.slice(0, index)}T${all.slice(index + 1)}`,
        text,
      );
      const cells = fit(joined.split(' '), columns, ' ');
      return cells && columns.every((column, at) => column.isRequired || suits(column, cells[at] ?? ''))
        ? cells
        : undefined;
    },
    mayEnd: () => true,
    isBlank,
  };
}

/** SSMS's Results to Text, and sqlcmd: a header, and a rule whose dashes give the widths. */
export const fixedWidth: Layout = ({ lines }, shapes) => {
  const at = lines.slice(0, TITLE_LINES).findIndex((line) => /^-+( -+)+ *$/.test(line));
  const dashes = [...(lines[at] ?? '').matchAll(/-+/g)];
  const header = decoded(lines[at - 1] ?? '');
  const starts = dashes.map(({ index }) => index);
  const names = starts.map((start, column) => header.slice(start, starts[column + 1]).trim());
  const heading = recognise(names.map(encoded), shapes);
  if (!heading) return undefined;
  const { columns } = heading;
  const isTrimmed = names.every(({ length }, column) => length === dashes[column]?.[0].length);
  const splitter = new UnquotedRows(columns, isTrimmed ? bySpaces(columns) : byWidth(starts, columns));
  // `-W` is for exports, which turn the count off.
  const hasFoot = !isTrimmed && !lines.slice(0, at).some((line) => /\bNOCOUNT +ON\b/i.test(line));
  return { format: 'fixed-width', heading, skipped: at + 1, splitter, hasFoot };
};
