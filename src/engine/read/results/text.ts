import { isAscii } from 'node:buffer';
import { LF } from '../bytes/ascii.ts';
import { detectEncoding, loadCharset, type Charset } from '../bytes/charset.ts';
import { run, type ByteWindow } from '../bytes/window.ts';

// Text is handled here as UTF-8 with one character for each byte. Such strings are the quickest to split and
// to copy, and bytes that are not UTF-8 survive until their row is rejected for them. `trim` and `\s` must
// not be used on them: they take the byte A0 for a space.

export const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
export const encoded = (text: string): string =>
  /[\x80-\uffff]/.test(text) ? Buffer.from(text).toString('latin1') : text;

export function trimEnd(text: string, character = ' '): string {
  let end = text.length;
  while (text[end - 1] === character) end--;
  return text.slice(0, end);
}

export function trim(text: string): string {
  let start = 0;
  while (text[start] === ' ') start++;
  return trimEnd(text.slice(start));
}

export const withoutReturn = (line: string): string => (line.endsWith('\r') ? line.slice(0, -1) : line);
export const linesOf = (block: string): string[] => block.split('\n').slice(0, -1);

export const BLOCK_BYTES = 256 << 10;
/** The first block must show a text's layout. The rows of a smaller one are gone before a collection moves them. */
export const LATER_BLOCK_BYTES = 48 << 10;

/** Reads whole lines in blocks whose bounds depend on the content alone, never on how it arrives. */
export class TextBlocks {
  /** Whether the file has ended, and within a line. */
  isUnterminated = false;
  readonly #window: ByteWindow;
  /** As Excel's "CSV (Macintosh)" ends its lines. */
  #endsInReturns: boolean | undefined;
  #encoding: string | undefined;
  #charset: { loaded: Charset | undefined } | undefined;

  constructor(window: ByteWindow, encoding: string | undefined) {
    this.#window = window;
    this.#encoding = encoding;
  }

  /** Ends with a line break, or is empty at the end of the file. */
  async next(size = BLOCK_BYTES): Promise<string> {
    const window = this.#window;
    window.recycle();
    let end = await this.#lineEnd(size);
    // Only the line after it shows whether a rule is the foot of one table, above the head of another.
    if (end >= 0 && /-\+\r?$/.test(window.bytes.toString('latin1', end - 3, end)))
      end = await this.#lineEnd(end + 1 - window.at);
    // Where a stream broke off, its last line is not whole.
    if (end < 0) end = window.failure ? window.bytes.lastIndexOf(LF) : window.bytes.length - 1;
    if (end < window.at && window.failure) throw window.cut();
    let text = await this.#toUtf8(window.bytes.subarray(window.at, (window.at = end + 1)));
    this.#endsInReturns ??= /^(?:[^\r\n]*\r(?!\n)){2}/.test(text);
    if (this.#endsInReturns) text = text.replace(/\r(?!\n)/g, '\n');
    if (text === '' || text.endsWith('\n')) return text;
    this.isUnterminated = true;
    return `${text}\n`;
  }

  /** The first line break at least `distance` bytes ahead, or -1. */
  async #lineEnd(distance: number): Promise<number> {
    const window = this.#window;
    let end = -1;
    for (let searched = distance; end < 0 && !(window.ended && searched > window.left);) {
      await run(window.fill(searched + 1));
      end = window.bytes.indexOf(LF, window.at + searched);
      searched = Math.max(searched, window.left) + Number(window.ended);
    }
    return end;
  }

  /** A block may hold too few characters to tell encodings apart, so the lines after it are added. */
  async #sampleFrom(block: Buffer): Promise<Buffer> {
    const window = this.#window;
    await run(window.fill(BLOCK_BYTES));
    const ahead = window.bytes.subarray(window.at, window.at + BLOCK_BYTES);
    return Buffer.concat([block, ahead.subarray(0, ahead.lastIndexOf(LF) + 1)]);
  }

  async #toUtf8(bytes: Buffer): Promise<string> {
    if (isAscii(bytes)) return bytes.toString('latin1');
    this.#encoding ??= await detectEncoding(await this.#sampleFrom(bytes));
    this.#charset ??= { loaded: await run(loadCharset(this.#encoding)) };
    const { loaded } = this.#charset;
    // The replacement character becomes a byte that is no UTF-8, so that its row is rejected, not altered.
    return loaded
      ? loaded.toUtf8(bytes).toString('latin1').replaceAll('\xef\xbf\xbd', '\xff')
      : bytes.toString('latin1');
  }
}
