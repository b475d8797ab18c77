import { byteClass, CLOSE, LF, OPEN } from '../../bytes/ascii.ts';
import type { ByteWindow, Parser } from '../../bytes/window.ts';
import { skipPast } from '../../sql/scan.ts';

const LOOKAHEAD = 64;
const COMMENT_OPEN = Buffer.from('/*').readUInt16BE();
const COMMENT_CLOSE = Buffer.from('*/').readUInt16BE();
const signs = byteClass(/['"[()\n/-]/);
const initials = byteClass(/[ACIU]/i);
const wordBytes = byteClass(/[\w@#$.\x80-\xff]/);
const keyword = /^(?:INSERT|CREATE|ALTER|USE)(?=[\s["]|$)/i;
const batchEnd = /^\n[ \t]*GO(?=[ \t]*(?:\d+[ \t]*)?(?:--|\r?\n|$))/i;

/** Moves through Transact-SQL, past strings, quoted names and comments of any length, in bounded memory. */
export class Scanner {
  /** How many parentheses are open. */
  depth = 0;
  readonly #window: ByteWindow;

  constructor(window: ByteWindow) {
    this.#window = window;
  }

  /**
   * Stops before a keyword that may begin a statement of interest, after `GO`, or after the `)` that closes
   * every parenthesis. Gives what it met, in upper case, or undefined at the end of the file.
   */
  *next(): Parser<string | undefined> {
    const window = this.#window;
    for (let previous = 0; ;) {
      if (window.left < 2 * LOOKAHEAD) yield* window.fill(2 * LOOKAHEAD);
      if (window.left === 0) return undefined;
      const { bytes } = window;
      const end = bytes.length - (window.ended ? 1 : LOOKAHEAD);
      let at = window.at;
      let byte = bytes[at] ?? 0;
      while (at < end && !signs[byte] && (wordBytes[previous] || !initials[byte])) {
        previous = byte;
        byte = bytes[++at] ?? 0;
      }
      window.at = at;
      const word = initials[byte] && !wordBytes[previous] ? keyword.exec(window.peek(8))?.[0] : undefined;
      if (word && this.depth === 0) return word.toUpperCase();
      const go = byte === LF ? batchEnd.exec(window.peek(LOOKAHEAD))?.[0] : undefined;
      window.at += go?.length ?? 1;
      previous = byte;
      if (go) {
        this.depth = 0;
        return 'GO';
      }
      if (byte === OPEN) this.depth++;
      else if (byte === CLOSE && this.depth > 0 && --this.depth === 0) return ')';
      else if (signs[byte]) yield* this.#skipEnclosed(String.fromCharCode(byte));
    }
  }

  /** Skips what `sign`, which was just passed, opens. A doubled quote closes one string and opens the next. */
  *#skipEnclosed(sign: string): Parser<void> {
    const window = this.#window;
    if (sign === "'" || sign === '"') {
      yield* skipPast(window, sign);
    } else if (sign === '[') {
      do {
        yield* skipPast(window, ']');
        yield* window.fill(1);
      } while (window.peek(1) === ']' && ++window.at);
    } else if (sign === '-' && window.peek(1) === '-') {
      yield* this.#reachLineEnd();
    } else if (sign === '/' && window.peek(1) === '*') {
      window.at++;
      yield* this.#skipComment();
    }
  }

  *#reachLineEnd(): Parser<void> {
    const window = this.#window;
    while (window.left > 0) {
      const found = window.bytes.indexOf(LF, window.at);
      window.at = found < 0 ? window.bytes.length : found;
      if (found >= 0) return;
      yield* window.fill(1);
    }
  }

  /** Block comments nest. */
  *#skipComment(): Parser<void> {
    const window = this.#window;
    for (let open = 1; open > 0;) {
      if (window.left < 2) yield* window.need(2);
      const pair = window.bytes.readUInt16BE(window.at);
      const step = pair === COMMENT_OPEN ? 1 : pair === COMMENT_CLOSE ? -1 : 0;
      open += step;
      window.at += step === 0 ? 1 : 2;
    }
  }
}
