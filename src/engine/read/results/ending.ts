import { recognise, type Heading, type Known } from './heading.ts';

/** Where one result stops and what follows it begins. `rows` is the count that a footer gives. */
export interface Ending {
  start: number;
  end: number;
  rows?: number;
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
const FOOTER = new RegExp(String.raw`(?:${FOOTERS.join('|')})\r?\n`, 'y');

/** Trying a sticky pattern on each line is many times faster than letting it search. */
function firstLine(text: string, from: number, pattern: RegExp): RegExpExecArray | null {
  for (let at = from; ;) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    at = text.indexOf('\n', at) + 1;
    if (found || at === 0) return found;
  }
}

export function footerIn(text: string, from = 0): Ending | undefined {
  const found = firstLine(text, from, FOOTER);
  if (!found) return undefined;
  const rows = found[1] ?? found[2];
  const end = found.index + found[0].length;
  return { start: found.index, end, ...(rows !== undefined && { rows: Number(rows) }) };
}

/** A line of column names, or the mysql client's marker of a first row. */
const OPENING =
  /(?:"?[A-Za-z]\w{0,63}"?(?:[,;|\t]"?[A-Za-z]\w{0,63}"?){2,1000}|(\*{9,40} 1\. row \*+))\r?\n/y;

/** `psql --csv` and the mysql client write one result straight after another, with no footer between. */
export function* endingsIn(text: string, current: Heading, shapes: Known[]): Generator<Ending> {
  let footer = footerIn(text);
  for (let from = 0, found; (found = firstLine(text, from, OPENING)); from = found.index + found[0].length) {
    const { 0: line, 1: marker, index } = found;
    for (; footer && footer.start < index; footer = footerIn(text, footer.end)) yield footer;
    const isMarker = marker !== undefined && current.written.length > 0;
    const shape = isMarker
      ? undefined
      : recognise(line.trimEnd().split(/[,;|\t]/), shapes, 'silently')?.shape;
    if (isMarker || (shape && shape !== current.shape)) yield { start: index, end: index };
  }
  for (; footer; footer = footerIn(text, footer.end)) yield footer;
}
