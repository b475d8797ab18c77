import { damagedFile } from '../../refusals.ts';
import { withoutEscapes, type Attributes, type XmlListener } from '../../xml.ts';
import type { Parts } from './parts.ts';

/** Gathers the text of each `holder`: its value or its runs, but not its formula or its reading in kana. */
function textsOf(holder: string, take: (text: string) => void): Required<XmlListener> {
  let [text, isWithin, isReading] = ['', false, false];
  return {
    open(tag) {
      if (tag === 'rPh') isReading = true;
      isWithin = !isReading && (tag === 't' || tag === 'v');
    },
    text(more) {
      if (isWithin) text += more;
    },
    close(tag) {
      isWithin = false;
      if (tag === 'rPh') isReading = false;
      if (tag !== holder) return;
      take(text);
      text = '';
    },
  };
}

/** A copy with a character for each byte: a slice would keep alive the whole chunk that it was parsed from. */
const cellText = (text: string) => Buffer.from(withoutEscapes(text)).toString('latin1');

export async function sharedTexts(parts: Parts, name: string): Promise<string[]> {
  const texts: string[] = [];
  await parts.read(
    name,
    textsOf('si', (text) => texts.push(cellText(text))),
  );
  return texts;
}

/** Undefined if the text does not suit the cell's type. A date is mostly a number, its count of days. */
function valueOf(type: string, text: string, shared: string[]): string | undefined {
  if (text === '') return '';
  if (type === 's') return shared[Number(text)];
  if (type === 'b') return /^[01]$/.test(text) ? String(text === '1') : undefined;
  if (type === 'd') return cellText(text.replace(/Z$/, ''));
  if (type !== 'n') return cellText(text);
  const number = Number(text);
  if (Number.isNaN(number)) return undefined;
  // A spreadsheet keeps 15 digits, so a longer number is written as it would be shown.
  return Math.abs(number) < 1e15 ? String(number) : number.toExponential(5).toUpperCase();
}

function columnOf(address: string, row: number): number {
  let [column, at] = [0, 0];
  for (let code; (code = address.charCodeAt(at) - 64) >= 1 && code <= 26; at++) column = column * 26 + code;
  return Number(address.slice(at)) === row ? column : NaN;
}

/** Gives each row that has a value. A row or cell without an address follows the one before it. */
export function readRows(
  parts: Parts,
  sheet: string,
  shared: string[],
  take: (cells: string[]) => void,
): Promise<void> {
  let [row, column, width, spanned] = [0, 0, 1, 0];
  let [cells, type]: [string[], string] = [[], 'n'];
  const texts = textsOf('c', (text) => {
    const value = valueOf(type, text, shared);
    if (value === undefined) throw damagedFile();
    if (value === '') return;
    while (cells.length < column - 1) cells.push('');
    cells.push(value);
  });

  function moveTo(tag: 'row' | 'c', { r: address, t = 'n' }: Attributes): void {
    const from = tag === 'row' ? row : column;
    const to = address === undefined ? from + 1 : tag === 'row' ? Number(address) : columnOf(address, row);
    if (!(to > from && Number.isInteger(to))) throw damagedFile();
    if (tag === 'row') [row, column] = [to, 0];
    else [column, type] = [to, t];
    width = Math.max(width, column);
    parts.countCells(width * row - spanned);
    spanned = width * row;
  }

  let isInData = false;
  return parts.read(sheet, {
    open(tag, attributes, line) {
      if (tag === 'sheetData') isInData = true;
      if (!isInData) return;
      if (tag === 'row' || tag === 'c') moveTo(tag, attributes);
      texts.open(tag, attributes, line);
    },
    text: (text) => {
      texts.text(text);
    },
    close(tag) {
      if (tag === 'sheetData') isInData = false;
      if (isInData) texts.close(tag);
      if (tag !== 'row' || cells.length === 0) return;
      take(cells);
      cells = [];
    },
  });
}
