import {
  BACKSLASH,
  byteClass,
  CLOSE,
  COMMA,
  CR,
  LF,
  OPEN,
  pastSpace,
  QUOTE,
  SEMICOLON,
  SPACE,
} from '../bytes/ascii.ts';
import { copyUntil, findEither } from '../bytes/words.ts';
import { unescape } from './escapes.ts';
import type { RowFeed } from './row-feed.ts';
import { closingQuote } from './scan.ts';
import type { Syntax } from './syntax.ts';

export const INCOMPLETE = -1;
export const MALFORMED = -2;

const bareBytes = byteClass(/[\w.+-]/);
const numberStarts = byteClass(/[\d.+-]/);
const NULL = Buffer.from('NULL').readInt32BE();
const HEX_PREFIX = Buffer.from('0x').readUInt16BE();
const BINARY_PREFIX = /^(_binary|x)$/i;

/** Splits the parenthesised rows of an INSERT into cells. */
export class TupleReader {
  readonly #feed: RowFeed;
  readonly #syntax: Syntax;
  #out: Buffer = Buffer.alloc(0);
  #to = 0;
  #isLiteral = true;

  constructor(feed: RowFeed, syntax: Syntax) {
    this.#feed = feed;
    this.#syntax = syntax;
  }

  /** Delivers the row that opens at `at` and returns its end, or delivers nothing and says why. */
  read(bytes: Buffer, at: number): number {
    const { charset, crlf } = this.#syntax;
    return (charset || crlf ? undefined : this.#readPlain(bytes, at)) ?? this.#readAny(bytes, at);
  }

  /** Most rows hold only decimal numbers, NULL and strings with no prefix or doubled quote, and need no copy. */
  #readPlain(bytes: Buffer, open: number): number | undefined {
    const feed = this.#feed;
    const { wanted, starts, ends } = feed;
    const source = feed.source.of(bytes);
    const escape = this.#syntax.backslashes ? BACKSLASH : QUOTE;
    // What is looked at past a cell's start then lies in the buffer.
    const limit = bytes.length - 5;
    let hasEscapes = false;
    for (let at = open + 1, cell = 0; at < limit; at++) {
      const isWanted = cell < wanted.length && wanted[cell] === 1;
      if (bytes[at] === SPACE) at++;
      let start = at;
      let end = at;
      if (bytes[at] === QUOTE) {
        end = findEither(source, ++start, limit, QUOTE, escape);
        for (; end < limit && bytes[end] !== QUOTE; end = findEither(source, end + 2, limit, QUOTE, escape))
          hasEscapes ||= isWanted;
        if (end >= limit) return undefined;
        at = end + 1;
      } else if (source.getInt32(at) === NULL) {
        start = -1;
        at += 4;
      } else {
        while (at < limit && numberStarts[bytes[at] ?? 0] === 1) at++;
        if ((end = at) === start) return undefined;
      }
      if (isWanted) {
        starts[cell] = start;
        ends[cell] = end;
      }
      cell++;
      if (bytes[at] === COMMA) continue;
      if (bytes[at] !== CLOSE) return undefined;
      if (hasEscapes) feed.deliverUnescaped(cell, bytes, at - open, this.#syntax.dialect);
      else feed.deliver(cell, bytes);
      return at + 1;
    }
    return undefined;
  }

  #readAny(bytes: Buffer, at: number): number {
    const feed = this.#feed;
    // No character takes more than three times its bytes in UTF-8.
    this.#out = feed.room((bytes.length - at) * (this.#syntax.charset ? 3 : 1));
    this.#to = 0;
    this.#isLiteral = true;
    let cells = 0;
    if (bytes[pastSpace(bytes, at + 1)] === CLOSE) at = pastSpace(bytes, at + 1);
    while (bytes[at] !== CLOSE) {
      at = this.#cell(bytes, pastSpace(bytes, at + 1), cells++);
      if (at >= 0 && bytes[at] !== COMMA && bytes[at] !== CLOSE) at = this.#skipExpression(bytes, at);
      if (at < 0) return at;
    }
    this.#finish(cells);
    return at + 1;
  }

  #finish(cells: number): void {
    if (this.#isLiteral) this.#feed.deliver(cells);
    else this.#feed.rejectExpression();
  }

  #cell(bytes: Buffer, start: number, cell: number): number {
    const feed = this.#feed;
    const isWanted = feed.wanted[cell] === 1;
    const from = this.#to;
    let wordEnd = start;
    while (wordEnd < bytes.length && bareBytes[bytes[wordEnd] ?? 0]) wordEnd++;
    let at = pastSpace(bytes, wordEnd);
    if (at === bytes.length) return INCOMPLETE;

    let isNull = false;
    if (bytes[at] === QUOTE) {
      const prefix = wordEnd > start ? bytes.toString('latin1', start, wordEnd) : '';
      const escapes = this.#syntax.backslashes || prefix === 'E' || prefix === 'e';
      at = isWanted ? this.#string(bytes, at, escapes) : this.#skipString(bytes, at, escapes);
      if (at < 0) return at;
      if (isWanted && (prefix || this.#syntax.charset)) this.#convert(from, prefix);
      at = pastSpace(bytes, at);
    } else if (isWanted) {
      isNull = !this.#bare(bytes, start, wordEnd);
    }
    if (isWanted) {
      feed.starts[cell] = isNull ? -1 : from;
      feed.ends[cell] = this.#to;
    }
    return at;
  }

  #string(bytes: Buffer, open: number, escapes: boolean): number {
    const { dialect, crlf, charset } = this.#syntax;
    const leads = charset?.leads;
    const out = this.#out;
    const last = bytes.length - 1;
    const source = this.#feed.source.of(bytes);
    const target = this.#feed.target.of(out);
    let to = this.#to;
    for (let at = open + 1; at < last;) {
      if (!crlf && !leads) {
        const stop = copyUntil(source, at, last - 1, target, to, QUOTE, BACKSLASH);
        to += stop - at;
        at = stop;
      }
      const byte = bytes[at++] ?? 0;
      if (byte === QUOTE) {
        if (bytes[at] !== QUOTE) {
          this.#to = to;
          return at;
        }
        out[to++] = byte;
        at++;
      } else if (byte === BACKSLASH && escapes) {
        at = unescape(dialect, bytes, at, out, to++);
      } else if (byte !== CR || !crlf || bytes[at] !== LF) {
        out[to++] = byte;
        if (leads?.[byte] && (bytes[at] ?? 0) >= 0x40) out[to++] = bytes[at++] ?? 0;
      }
    }
    return INCOMPLETE;
  }

  #skipString(bytes: Buffer, at: number, escapes: boolean): number {
    while (bytes[at] === QUOTE) {
      const close = closingQuote(bytes, at + 1, QUOTE, escapes, this.#syntax.charset?.leads);
      if (close < 0) return INCOMPLETE;
      at = close + 1;
    }
    return at;
  }

  /** Rewrites the string just read, as its prefix or the file's encoding demands. */
  #convert(from: number, prefix: string): void {
    const { charset } = this.#syntax;
    const raw = this.#out.subarray(from, this.#to);
    if (prefix.toLowerCase() === 'x') this.#to = from + this.#out.write(raw.toString('latin1'), from, 'hex');
    else if (charset && !BINARY_PREFIX.test(prefix))
      this.#to = from + charset.toUtf8(raw).copy(this.#out, from);
  }

  /** Returns false for NULL. */
  #bare(bytes: Buffer, start: number, end: number): boolean {
    const out = this.#out;
    if (end - start === 4 && bytes.readInt32BE(start) === NULL) return false;
    if (end - start >= 2 && bytes.readUInt16BE(start) === HEX_PREFIX) {
      this.#to += out.write(bytes.toString('latin1', start + 2, end), this.#to, 'hex');
    } else if (numberStarts[bytes[start] ?? 0]) {
      for (let at = start; at < end; at++) out[this.#to++] = bytes[at] ?? 0;
    } else {
      const keyword = bytes.toString('latin1', start, end).toLowerCase();
      // pg_dump writes DEFAULT for a generated column, whose value is not in the dump.
      if (keyword === 'null' || keyword === 'default') return false;
      // Booleans are spelled as COPY spells them, so that both forms of a dump give the same row.
      if (keyword === 'true' || keyword === 'false') out[this.#to++] = keyword.charCodeAt(0);
      else this.#isLiteral = false;
    }
    return true;
  }

  #skipExpression(bytes: Buffer, at: number): number {
    this.#isLiteral = false;
    for (let depth = 0; at >= 0 && at < bytes.length;) {
      const byte = bytes[at];
      if (byte === SEMICOLON) return MALFORMED;
      if (depth === 0 && (byte === COMMA || byte === CLOSE)) return at;
      if (byte === OPEN) depth++;
      if (byte === CLOSE) depth--;
      at = byte === QUOTE ? this.#skipString(bytes, at, this.#syntax.backslashes) : at + 1;
    }
    return INCOMPLETE;
  }
}
