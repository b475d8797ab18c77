import { recognise, type Heading, type Known } from './heading.ts';

/** Where one result stops and what follows it begins. `rows` is the count that a footer gives. */
export interface Ending {
  start: number;
  end: number;
  rows?: number;
  /** Whether the client itself wrote it, having written every row. */
  closes?: boolean;
}

const FOOTERS = [
  // `(2 rows)`, `(2 行)`, `(2 rows affected)`, `(2 件の行が影響を受けました)`
  String.raw`\((\d+) ?(?:row|\xe8\xa1\x8c|\xe4\xbb\xb6)[^\n,\t]{0,60}\)[,;\t ]*`,
  String.raw`(\d+) rows? in set[^\n]{0,40}`,
  // psql's \timing: `Time: 0.7 ms`, `時間: 0.7 ミリ秒`
  String.raw`(?:Time|\xe6\x99\x82\xe9\x96\x93): \d+[.,]\d{3} (?:ms|\xe3\x83\x9f)[^\n]{0,30}`,
  // The foot of the mysql client's table, where the head of another follows.
  String.raw`\+-[-+]*(?=\r?\n\+-)`,
  // A chat's code fence.
  '```\\w*',
];
const FOOTER = FOOTERS.join('|');

/** Trying a sticky pattern on each line is many times faster than letting it search. */
function firstLine(text: string, from: number, pattern: RegExp): RegExpExecArray | null {
  for (let at = from; ;) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    at = text.indexOf('\n', at) + 1;
    if (found || at === 0) return found;
  }
}

/** Above the first row of a result with a line for each column: from the mysql client, and from psql in any language. */
const FIRST_ROW = String.raw`\*{9,40} 1\. row \*+|[-+\xe2\x94\x80\x8c]{1,6}\[ [^ \n]{1,40} 1 \][-+\xe2\x94\x80\x90\xac]*`;
const BOUNDARY = new RegExp(String.raw`(?:${FOOTER})\r?\n|(?=(?:${FIRST_ROW})\r?\n)`, 'y');

/** Where the next result begins, from a line that belongs to one that is not wanted. */
export function nextResultIn(text: string, from = 0): number | undefined {
  const found = firstLine(text, from, BOUNDARY);
  return found ? found.index + found[0].length : undefined;
}

/** Where a text's first result ends at the latest. A marker on the first line is its own. */
export function firstResultEnd(text: string): number | undefined {
  const end = nextResultIn(text);
  return end === 0 ? nextResultIn(text, text.indexOf('\n') + 1) : end;
}

const COLUMN_NAMES = String.raw`"?[A-Za-z]\w{0,63}"?(?:[,;|\t]"?[A-Za-z]\w{0,63}"?){2,1000}`;
const ENDING = new RegExp(
  String.raw`(?:(?<footer>${FOOTER})|(?<marker>${FIRST_ROW})|${COLUMN_NAMES})\r?\n`,
  'y',
);

/** `psql --csv`, `psql -x` and the mysql client write one result straight after another, with no footer between. */
export function* endingsIn(text: string, current: Heading, shapes: Known[]): Generator<Ending> {
  for (let from = 0, found; (found = firstLine(text, from, ENDING)); from = found.index + found[0].length) {
    const { 0: line, index, groups: { footer, marker } = {} } = found;
    if (footer !== undefined) {
      const rows = found[2] ?? found[3];
      const closes = !footer.startsWith('`');
      yield {
        start: index,
        end: index + line.length,
        closes,
        ...(rows !== undefined && { rows: Number(rows) }),
      };
      continue;
    }
    const isMarker = marker !== undefined && current.written.length > 0;
    const shape = isMarker
      ? undefined
      : recognise(line.trimEnd().split(/[,;|\t]/), shapes, 'silently')?.shape;
    if (isMarker || (shape && shape !== current.shape)) yield { start: index, end: index };
  }
}
