import { recognise, type Heading } from './heading.ts';
import { inferHeading } from './headless.ts';
import { TITLE_LINES, type Layout, type Opening } from './layout.ts';
import { escapesQuotes, parseQuoted, withDoubledQuotes } from './quoted.ts';
import { SeparatedRows, type Dialect } from './separated-rows.ts';
import { usedCells } from './sheet-row.ts';
import { trim } from './text.ts';

export const SEPARATORS = ['\t', ',', ';', '|'];

const cellsIn = (line: string, separator: string) => parseQuoted(`${line}\n`, separator).rows[0] ?? [];

/** Each line's cells: by its quotes where they are sound, and else split at every separator. */
export function sampleRows(lines: string[], separator: string): string[][] {
  const text = `${lines.join('\n')}\n`;
  const { rows, malformed } = parseQuoted(escapesQuotes(text) ? withDoubledQuotes(text) : text, separator);
  const split = malformed.size > 0 || rows.length === 0 ? lines.map((line) => line.split(separator)) : rows;
  return split.filter((cells) => cells.some(Boolean));
}

const isPadded = (rows: string[], separator: string) =>
  2 * rows.filter((row) => row.includes(`    ${separator}`)).length > rows.length;

/** Whether one space follows the separators of the header, or the first separator of most rows. */
function isSpaced([header = '', ...rows]: string[], mark: string): boolean {
  const spaced = new RegExp(`^[^${mark}]*[${mark}] [^ ]`);
  const full = rows.filter((row) => row.includes(mark));
  return spaced.test(header) || 2 * full.filter((row) => spaced.test(row)).length > full.length;
}

/** Its booleans are t and f. Unlike `--csv` and COPY it counts its rows, and leaves even JSON unquoted. */
function isUnalignedPsql(rows: string[], separator: string): boolean {
  const has = (...cells: string[]) =>
    rows.some((row) => cells.some((cell) => row.includes(separator + cell)));
  if (!has(`t${separator}`, `f${separator}`)) return false;
  return separator === '|' ? !has('"{') : separator === ',' && has('{"') && !has('"{');
}

function opening(heading: Heading, skipped: number, dialect: Dialect, hasFoot = false): Opening {
  const splitter = new SeparatedRows(heading.columns, dialect);
  return { format: dialect.separator === '\t' ? 'tsv' : 'csv', heading, skipped, splitter, hasFoot };
}

/** CSV and its kin under a header: psql, the mysql client, SSMS's grid, sqlcmd -s, pgAdmin, DBeaver, A5:SQL. */
export const separatedWithHeader: Layout = ({ lines, hasReturns }, shapes) => {
  for (const [at, line] of lines.slice(0, TITLE_LINES).entries()) {
    for (const mark of SEPARATORS.filter((each) => line.includes(each))) {
      const separator = isSpaced(lines.slice(at), mark) ? `${mark} ` : mark;
      const cells = cellsIn(line, separator);
      const width = cells.findLastIndex((cell) => trim(cell) !== '') + 1;
      const heading = recognise(cells.slice(0, width), shapes);
      if (!heading) continue;
      const rows = lines.slice(at + 1).filter(Boolean);
      const hasRule = /^-+([^-]-+)+$/.test(rows[0] ?? '');
      const widened = width < cells.length;
      // Of the programs that write tabs under a header, only the mysql client escapes.
      const isPsql = rows.some((row) => /\t[tf]\t[tf]\t|^\(\d+ /.test(row));
      return opening(
        heading,
        at + 1 + Number(hasRule),
        {
          separator,
          widened,
          padded: isPadded(rows, separator),
          quoted: hasRule ? false : widened || line.includes('"') || undefined,
          likelyEscaped: mark === '\t' && !hasRule && !hasReturns && !isPsql,
          backslashed: escapesQuotes(rows.join('\n')),
        },
        isUnalignedPsql(rows, separator),
      );
    }
  }
  return undefined;
};

/** The same with no header: SSMS's grid as it comes, bcp, COPY. */
export const separatedWithoutHeader: Layout = ({ lines }, shapes) => {
  for (const separator of SEPARATORS) {
    const titles = lines.findIndex((line) => line.split(separator).filter(Boolean).length > 1);
    if (titles < 0 || titles > TITLE_LINES) continue;
    const body = lines.slice(titles).filter(Boolean);
    const rows = sampleRows(body, separator);
    const isEven = rows.every(({ length }) => length === rows[0]?.length);
    const widened = isEven && 4 * rows.filter((cells) => cells.at(-1) === '').length > rows.length;
    const heading = inferHeading(widened ? rows.map(usedCells) : rows, shapes, separator);
    if (!heading) continue;
    const padded = isPadded(body, separator);
    return opening(heading, titles, {
      separator,
      padded,
      widened,
      quoted: widened || undefined,
      likelyEscaped: false,
      backslashed: escapesQuotes(body.join('\n')),
    });
  }
  return undefined;
};
