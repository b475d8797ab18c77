import { LF, pastSpace } from '../bytes/ascii.ts';
import { loadCharset, textOf } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { ReadContext } from '../format.ts';
import { readInserts } from './insert.ts';
import { skipPast, skipStatement } from './scan.ts';
import { Statement, type TableName } from './statement.ts';
import type { Syntax } from './syntax.ts';
import { Tables } from './tables.ts';

const START_BYTES = 64;

/** What the dump programs print on standard error, which `2>&1` or a terminal mixes into the file. */
export const chatter = String.raw`(?:(?:pg_dump(?:all)?|mysqldump|mariadb-dump)(?:\.exe)?|Warning|(?:Enter p|P)assword): `;
const chatterLine = new RegExp(`^${chatter}`);

/** Walks a script statement by statement. Nothing is run: a dialect picks out the little that it needs. */
export abstract class Script {
  readonly syntax: Syntax;
  readonly tables: Tables;
  protected readonly context: ReadContext;

  /** Matches the start of what ends with its line: comments and client commands. */
  protected abstract readonly lineStart: RegExp;
  /** Matches the start of the statements that `statement` wants to see. */
  protected abstract readonly statementStart: RegExp;
  protected abstract line(text: string): void;
  protected abstract statement(text: string, window: ByteWindow): Parser<void>;
  /** False while the dump still owes its closing line. */
  protected abstract isComplete(): boolean;

  constructor(dialect: Syntax['dialect'], context: ReadContext) {
    const isMysql = dialect === 'mysql';
    this.syntax = { dialect, charset: undefined, backslashes: isMysql, crlf: false, delimiter: ';' };
    this.tables = new Tables(context.sink, isMysql ? 'database' : 'schema');
    this.context = context;
  }

  *readFile(window: ByteWindow): Parser<void> {
    if (this.context.encoding) yield* this.useEncoding(this.context.encoding);
    this.syntax.crlf = /^[^\n]*\r\n/.test(window.peek(4096));
    yield* this.read(window);
    if (window.failure ?? !this.isComplete()) throw window.cut();
    this.tables.close();
  }

  *read(window: ByteWindow): Parser<void> {
    while (yield* reachText(window)) {
      const start = window.peek(START_BYTES);
      if (this.lineStart.test(start) || chatterLine.test(start)) {
        this.line(textOf(yield* takeLine(window), this.syntax.charset).trimEnd());
      } else if (/^\/\*(?!M?!(?!999999))/.test(start)) {
        yield* skipPast(window, '*/');
      } else if (this.syntax.delimiter !== ';') {
        yield* skipStatement(window, this.syntax);
      } else if (/^(INSERT|REPLACE)\s/i.test(start)) {
        yield* readInserts(window, this.syntax, this.tables);
      } else if (this.statementStart.test(start)) {
        yield* this.statement(yield* this.takeStatement(window), window);
      } else {
        yield* skipStatement(window, this.syntax);
      }
    }
  }

  protected *takeStatement(window: ByteWindow): Parser<string> {
    window.hold();
    yield* skipStatement(window, this.syntax);
    return textOf(window.takeHeld(), this.syntax.charset);
  }

  protected *useEncoding(declared: string): Parser<void> {
    this.syntax.charset = yield* loadCharset(this.context.encoding ?? declared);
  }

  /** Notes the columns if the statement is a CREATE TABLE, and then returns the table. */
  protected declareTable(text: string): TableName | undefined {
    const statement = new Statement(text, this.syntax.dialect);
    statement.skip('CREATE', 'OR', 'REPLACE', 'UNLOGGED');
    if (!statement.accept('TABLE')) return undefined;
    if (statement.accept('IF')) statement.skip('NOT', 'EXISTS');
    const table = statement.tableName();
    const columns = statement.columns();
    // Inherited columns are not listed, so the positions of the others are unknown.
    this.tables.declare(table, statement.accept('INHERITS') ? [] : columns);
    return table;
  }
}

/** Moves past white space. False at the end of the file. */
function* reachText(window: ByteWindow): Parser<boolean> {
  for (;;) {
    window.at = pastSpace(window.bytes, window.at);
    if (window.left >= START_BYTES || window.ended) return window.left > 0;
    yield* window.fill(START_BYTES);
  }
}

function* takeLine(window: ByteWindow): Parser<Buffer> {
  for (;;) {
    const end = window.bytes.indexOf(LF, window.at);
    if (end >= 0 || window.ended) return yield* window.take(end < 0 ? window.left : end + 1 - window.at);
    yield* window.fill(window.left + 1);
  }
}
