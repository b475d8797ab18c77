import { byteClass, CLOSE, COMMA, OPEN, pastSpace, QUOTE } from '../../bytes/ascii.ts';
import type { Cell } from '../../sql/row-feed.ts';
import { cast } from './cast.ts';

const PLUS = 0x2b;
const MAX_NESTING = 8;
const bareBytes = byteClass(/[\w.+-]/);
const nationalPrefixes = byteClass(/N/i);
const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const castEnd = /^AS\s+\[?(\w+)\]?\s*(?:\([\w\s,]*\)\s*)?\)/i;
const EMPTY = Buffer.alloc(0);

/** Splits the parenthesised row of an INSERT into cells. Only those that are wanted are decoded. */
export class Tuple {
  readonly cells: Cell[] = [];
  /** Where parsing stopped: after the row, if it was read. */
  at: number;
  readonly #bytes: Buffer;
  #isWanted = false;

  constructor(bytes: Buffer, at: number) {
    this.#bytes = bytes;
    this.at = at;
  }

  /** False if the bytes end too soon, or hold anything but literals. */
  read(wanted: Uint8Array): boolean {
    do {
      this.at++;
      this.#isWanted = wanted[this.cells.length] === 1;
      const cell = this.#expression(0);
      if (cell === undefined) return false;
      this.cells.push(this.#isWanted ? cell : null);
    } while (this.#bytes[this.at] === COMMA);
    return this.#bytes[this.at++] === CLOSE;
  }

  /** SSMS splits a string after a backslash that ends a line, which SQL Server would take for a continuation. */
  #expression(depth: number): Cell | undefined {
    const first = this.#term(depth);
    if (first === undefined || this.#skipSpace() !== PLUS) return first;
    const parts = [first];
    while (this.#skipSpace() === PLUS) {
      this.at++;
      const part = this.#term(depth);
      if (part === undefined) return undefined;
      parts.push(part);
    }
    return parts.every((part) => Buffer.isBuffer(part)) ? Buffer.concat(parts) : undefined;
  }

  #term(depth: number): Cell | undefined {
    const bytes = this.#bytes;
    if (this.#skipSpace() === QUOTE) return this.#string();
    const start = this.at;
    if (nationalPrefixes[bytes[start] ?? 0] && bytes[start + 1] === QUOTE) {
      this.at++;
      return this.#string();
    }
    while (this.at < bytes.length && bareBytes[bytes[this.at] ?? 0]) this.at++;
    const end = this.at;
    if (this.#skipSpace() === OPEN) return this.#call(bytes.toString('latin1', start, end), depth);
    if (!this.#isWanted) return end > start ? null : undefined;
    const word = bytes.toString('latin1', start, end);
    if (number.test(word)) return word;
    if (/^0x[\da-f]*$/i.test(word)) return `0x${word.slice(2).toUpperCase()}`;
    return word.toUpperCase() === 'NULL' ? null : undefined;
  }

  #call(name: string, depth: number): Cell | undefined {
    this.at++;
    const argument = depth < MAX_NESTING ? this.#expression(depth + 1) : undefined;
    if (argument === undefined) return undefined;
    if (/^CAST$/i.test(name)) {
      const [text, type = ''] = castEnd.exec(this.#bytes.toString('latin1', this.at, this.at + 64)) ?? [];
      if (!text) return undefined;
      this.at += text.length;
      return this.#isWanted ? cast(argument, type.toLowerCase()) : EMPTY;
    }
    // Other tools write line breaks as CHAR(13) + CHAR(10).
    if (!/^N?CHAR$/i.test(name) || this.#bytes[this.at++] !== CLOSE) return undefined;
    if (!this.#isWanted) return EMPTY;
    const code = typeof argument === 'string' ? Number(argument) : NaN;
    return code >= 0 && code < 0x80 ? Buffer.of(code) : undefined;
  }

  #string(): Buffer | undefined {
    const bytes = this.#bytes;
    const parts: Buffer[] = [];
    for (let from = this.at + 1; ;) {
      const close = bytes.indexOf(QUOTE, from);
      if (close < 0) return undefined;
      const isDoubled = bytes[close + 1] === QUOTE;
      if (this.#isWanted) parts.push(bytes.subarray(from, isDoubled ? close + 1 : close));
      from = close + 2;
      if (isDoubled) continue;
      this.at = close + 1;
      return parts.length > 1 ? Buffer.concat(parts) : (parts[0] ?? EMPTY);
    }
  }

  #skipSpace(): number | undefined {
    this.at = pastSpace(this.#bytes, this.at);
    return this.#bytes[this.at];
  }
}
