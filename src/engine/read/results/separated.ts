import { recognise, type Heading } from './heading.ts';
import { inferHeading } from './headless.ts';
import { TITLE_LINES, type Layout, type Opening } from './layout.ts';
import { parseQuoted } from './quoted.ts';
import { SeparatedRows, type Dialect } from './separated-rows.ts';
import { trim } from './text.ts';

export const SEPARATORS = ['\t', ',', ';', '|'];

const cellsIn = (line: string, separator: string) => parseQuoted(`${line}\n`, separator).rows[0] ?? [];

/** Each line's cells: by its quotes where they are sound, and else split at every separator. */
export function sampleRows(lines: string[], separator: string): string[][] {
  const { rows, malformed } = parseQuoted(`${lines.join('\n')}\n`, separator);
  const split = malformed.size > 0 || rows.length === 0 ? lines.map((line) => line.split(separator)) : rows;
  return split.filter((cells) => cells.some(Boolean));
}

const isPadded = (rows: string[], separator: string) =>
  2 * rows.filter((row) => row.includes(`    ${separator}`)).length > rows.length;

function opening(heading: Heading, skipped: number, dialect: Dialect): Opening {
  const splitter = new SeparatedRows(heading.columns, dialect);
  return { format: dialect.separator === '\t' ? 'tsv' : 'csv', heading, skipped, splitter };
}

/** CSV and its kin under a header: psql, the mysql client, SSMS's grid, sqlcmd -s, pgAdmin, DBeaver, A5:SQL. */
export const separatedWithHeader: Layout = ({ lines, hasReturns }, shapes) => {
  for (const [at, line] of lines.slice(0, TITLE_LINES).entries()) {
    for (const mark of SEPARATORS.filter((each) => line.includes(each))) {
      const separator = line
        .split(mark)
        .slice(1)
        .every((cell) => /^ [^ ]/.test(cell))
        ? `${mark} `
        : mark;
      const cells = cellsIn(line, separator);
      const width = cells.findLastIndex((cell) => trim(cell) !== '') + 1;
      const heading = recognise(cells.slice(0, width), shapes);
      if (!heading) continue;
      const rows = lines.slice(at + 1).filter(Boolean);
      const hasRule = /^-+([^-]-+)+$/.test(rows[0] ?? '');
      const widened = width < cells.length;
      // Of the programs that write tabs under a header, only the mysql client escapes.
      const isPsql = rows.some((row) => /\t[tf]\t[tf]\t|^\(\d+ /.test(row));
      return opening(heading, at + 1 + Number(hasRule), {
        separator,
        widened,
        padded: isPadded(rows, separator),
        quoted: hasRule ? false : widened || line.includes('"') || undefined,
        likelyEscaped: !hasRule && !hasReturns && !isPsql,
      });
    }
  }
  return undefined;
};

/** The same with no header: SSMS's grid as it comes, bcp, COPY. */
export const separatedWithoutHeader: Layout = ({ lines }, shapes) => {
  for (const separator of SEPARATORS) {
    const heading = inferHeading(sampleRows(lines, separator), shapes, separator);
    if (!heading) continue;
    const padded = isPadded(lines.filter(Boolean), separator);
    const titles = lines.findIndex((line) => line.includes(separator));
    return opening(heading, titles, {
      separator,
      padded,
      widened: false,
      quoted: undefined,
      likelyEscaped: false,
    });
  }
  return undefined;
};
