import { BACKSLASH, BACKTICK, byteClass, CLOSE, DOUBLE_QUOTE, OPEN, QUOTE } from '../bytes/ascii.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { Syntax } from './syntax.ts';

/** Enough for a dollar quote's tag, which is at most an identifier long. */
const LOOKAHEAD = 80;
const notable = { postgres: byteClass(/['"$();/-]/), mysql: byteClass(/['"`#;/-]/) };
const wordBytes = byteClass(/[\w$\x80-\xff]/);
const openers = {
  postgres: /^(?:--|\/\*|\$(?:[A-Za-z_\x80-\xff][\w\x80-\xff]*)?\$)/,
  // `/*!` is no comment: MySQL runs what it holds.
  mysql: /^(?:--(?=\s)|#|\/\*(?!M?!))/,
};
const closers: Record<string, string> = { '--': '\n', '#': '\n', '/*': '*/' };

/**
 * The position of the quote that closes a string. If it is not in `bytes`, the complement (`~`) of the position
 * from which to look again. A doubled quote counts as one string closing and the next opening.
 */
export function closingQuote(
  bytes: Buffer,
  from: number,
  quote: number,
  escapes: boolean,
  leads?: Uint8Array,
): number {
  if (leads) {
    let at = from;
    while (at < bytes.length) {
      const byte = bytes[at] ?? 0;
      if (byte === quote) return at;
      const isPair = escapes && byte === BACKSLASH;
      if ((isPair || leads[byte]) && at + 1 === bytes.length) break;
      at += isPair || (leads[byte] && (bytes[at + 1] ?? 0) >= 0x40) ? 2 : 1;
    }
    return ~at;
  }
  for (let found = bytes.indexOf(quote, from); ; found = bytes.indexOf(quote, found + 1)) {
    const end = found < 0 ? bytes.length : found;
    let run = end;
    while (escapes && run > from && bytes[run - 1] === BACKSLASH) run--;
    const escaped = (end - run) % 2;
    if (found < 0) return ~(end - escaped);
    if (!escaped) return found;
  }
}

/** Moves past the next `text`, without keeping what lies before it. */
export function* skipPast(window: ByteWindow, text: string): Parser<void> {
  const wanted = Buffer.from(text, 'latin1');
  for (let isFirst = true; ; isFirst = false) {
    const found = window.bytes.indexOf(wanted, window.at);
    if (found >= 0) {
      window.at = found + wanted.length;
      return;
    }
    // Whatever is kept costs a copy of the next chunk, so keep only what could begin the text.
    const tail = Math.max(window.at, window.bytes.length - wanted.length + 1);
    const start = window.bytes.indexOf(wanted.subarray(0, 1), tail);
    window.at = start < 0 ? window.bytes.length : start;
    yield* isFirst ? window.more() : window.skim();
  }
}

/** Moves past the delimiter that ends the statement, in bounded memory however long its strings are. */
export function* skipStatement(window: ByteWindow, syntax: Syntax): Parser<void> {
  const { dialect, delimiter } = syntax;
  const isPostgres = dialect === 'postgres';
  const stops = notable[dialect];
  const delimiterStart = delimiter.charCodeAt(0);
  const leads = syntax.charset?.leads;
  let depth = 0;
  let previous = 0;
  let escapes = false;
  for (;;) {
    if (window.left < 2 * LOOKAHEAD) yield* window.fill(2 * LOOKAHEAD);
    if (window.left === 0) throw window.cut();
    const { bytes } = window;
    const end = bytes.length - (window.ended ? 1 : LOOKAHEAD);
    let at = window.at;
    let byte = bytes[at] ?? 0;
    while (at < end && !stops[byte] && byte !== delimiterStart) {
      previous = byte;
      byte = bytes[++at] ?? 0;
    }
    window.at = at;

    if (byte === QUOTE || byte === DOUBLE_QUOTE || (byte === BACKTICK && !isPostgres)) {
      if (!isPostgres) escapes = byte !== BACKTICK;
      else if (previous !== byte)
        escapes = byte === QUOTE && (syntax.backslashes || (previous | 0x20) === 0x65);
      let close = closingQuote(bytes, at + 1, byte, escapes, leads);
      for (let isFirst = true; close < 0; isFirst = false) {
        window.at = ~close;
        yield* isFirst ? window.more() : window.skim();
        close = closingQuote(window.bytes, window.at, byte, escapes, leads);
      }
      window.at = close + 1;
    } else if (byte === delimiterStart && depth <= 0 && window.peek(delimiter.length) === delimiter) {
      window.at += delimiter.length;
      return;
    } else if (byte === OPEN || byte === CLOSE) {
      // A rule lists whole statements in parentheses.
      if (isPostgres) depth += byte === OPEN ? 1 : -1;
      window.at++;
    } else {
      const insideWord = wordBytes[previous] && wordBytes[byte];
      const opener = insideWord ? undefined : openers[dialect].exec(window.peek(LOOKAHEAD))?.[0];
      window.at += opener?.length ?? 1;
      if (opener) {
        yield* skipPast(window, closers[opener] ?? opener);
        byte = 0;
      }
    }
    previous = byte;
  }
}
