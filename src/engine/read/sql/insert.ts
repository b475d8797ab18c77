import { COMMA, OPEN, pastSpace, SEMICOLON } from '../bytes/ascii.ts';
import { textOf } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { skipStatement } from './scan.ts';
import { Statement } from './statement.ts';
import type { Syntax } from './syntax.ts';
import type { Tables } from './tables.ts';
import { INCOMPLETE, MALFORMED, TupleReader } from './tuple.ts';

const MAX_HEAD_BYTES = 1 << 18;
/** Everything up to the word VALUES, which may also occur inside a quoted name. */
const headPattern = /^(?:"[^"]*"|`[^`]*`|[^"`';])*?(?:[\s)"`]VALUES)(?=[\s(;])/i;

/** Reads an INSERT, and the following ones for as long as they begin with the very same words. */
export function* readInserts(window: ByteWindow, syntax: Syntax, tables: Tables): Parser<void> {
  const head = yield* peekHead(window);
  const statement = new Statement(head ? textOf(head, syntax.charset) : '', syntax.dialect);
  statement.skip('INSERT', 'REPLACE', 'LOW_PRIORITY', 'DELAYED', 'HIGH_PRIORITY', 'IGNORE', 'INTO');
  if (!head) {
    yield* skipStatement(window, syntax);
    throw window.damaged();
  }
  const feed = tables.open(statement.tableName(), statement.columns());
  const tuples = feed && new TupleReader(feed, syntax);
  do {
    window.at += head.length;
    if (tuples) yield* readRows(window, syntax, tuples);
    else yield* skipStatement(window, syntax);
    if (window.left < 2 * head.length) yield* window.fill(2 * head.length);
    window.at = pastSpace(window.bytes, window.at);
  } while (
    window.left >= head.length &&
    head.compare(window.bytes, window.at, window.at + head.length) === 0
  );
}

function* peekHead(window: ByteWindow): Parser<Buffer | undefined> {
  for (let length = 512; length <= MAX_HEAD_BYTES; length *= 8) {
    yield* window.fill(length);
    const head = headPattern.exec(window.peek(length))?.[0];
    if (head) return Buffer.from(head, 'latin1');
  }
  return undefined;
}

function* readRows(window: ByteWindow, syntax: Syntax, tuples: TupleReader): Parser<void> {
  let expectsRow = true;
  for (;;) {
    window.recycle();
    window.at = pastSpace(window.bytes, window.at);
    const byte = window.bytes[window.at];
    if (byte === undefined) {
      yield* window.more();
    } else if (byte === SEMICOLON) {
      window.at++;
      // DEFAULT VALUES, which pg_dump writes for a table without columns.
      if (expectsRow) tuples.read(Buffer.from('()'), 0);
      return;
    } else if (expectsRow) {
      const end = byte === OPEN ? tuples.read(window.bytes, window.at) : MALFORMED;
      if (end === MALFORMED) throw window.damaged();
      if (end === INCOMPLETE) yield* window.more();
      else [window.at, expectsRow] = [end, false];
    } else if (byte === COMMA) {
      window.at++;
      expectsRow = true;
    } else {
      yield* window.need(3);
      // ON CONFLICT or ON DUPLICATE KEY; anything else would hide rows.
      if (!/^ON\s/i.test(window.peek(3))) throw window.damaged();
      yield* skipStatement(window, syntax);
      return;
    }
  }
}
