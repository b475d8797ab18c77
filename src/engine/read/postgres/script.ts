import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { ReadContext } from '../format.ts';
import { capturedIn } from '../local-time.ts';
import { serverVersionIn } from '../server-version.ts';
import type { RowFeed } from '../sql/row-feed.ts';
import { skipPast } from '../sql/scan.ts';
import { Script } from '../sql/script.ts';
import { Statement } from '../sql/statement.ts';
import { readCopy } from './copy.ts';

/** The SQL that pg_dump writes, in a plain dump and inside an archive. */
export class PostgresScript extends Script {
  protected readonly lineStart = /^(--|\\)/;
  protected readonly statementStart =
    /^(SET|COPY|CREATE (OR REPLACE |UNLOGGED )?(TABLE|FUNCTION|PROCEDURE))\s/i;
  /** pg_dumpall nests each database's dump in its own. */
  #openDumps = 0;

  constructor(context: ReadContext) {
    super('postgres', context);
  }

  /** Opens the table that a COPY statement names. */
  openCopy(text: string): RowFeed | undefined {
    const statement = new Statement(text, 'postgres');
    statement.accept('COPY');
    return this.tables.open(statement.tableName(), statement.columns());
  }

  protected isComplete(): boolean {
    return this.#openDumps <= 0;
  }

  protected line(text: string): void {
    const { tables, context } = this;
    const [, name, schema] = /^-- Data for Name: (.*); Type: TABLE DATA; Schema: (.*?);/.exec(text) ?? [];
    const version = /^-- Dumped from database version (.*)/.exec(text)?.[1];
    if (name) {
      tables.expect({ qualifier: schema, name });
    } else if (version) {
      context.sink.describe(serverVersionIn(version));
    } else if (text.startsWith('-- Started on ')) {
      context.sink.describe(capturedIn(text));
    } else if (text.startsWith('-- Name: ')) {
      tables.close();
    } else if (/^-- PostgreSQL database (cluster )?dump$/.test(text)) {
      this.#openDumps++;
    } else if (/^-- PostgreSQL database (cluster )?dump complete$/.test(text)) {
      this.#openDumps--;
      tables.close();
    } else if (/^\\c(onnect)? /.test(text)) {
      tables.useDatabase(connectedDatabase(text));
    }
  }

  protected *statement(text: string, window: ByteWindow): Parser<void> {
    if (/^SET/i.test(text)) {
      yield* this.#set(new Statement(text, 'postgres'));
    } else if (/^COPY/i.test(text)) {
      if (!/\sFROM\s+stdin\s*;$/i.test(text)) throw window.damaged();
      const feed = this.openCopy(text);
      yield* skipPast(window, '\n');
      yield* readCopy(window, feed, this.syntax.charset);
      this.tables.close();
    } else if (!this.declareTable(text) && opensAtomicBody(text)) {
      while ((yield* this.takeStatement(window)).trim().toUpperCase() !== 'END;');
    }
  }

  *#set(statement: Statement): Parser<void> {
    statement.accept('SET');
    const setting = statement.identifier();
    statement.accept('=', 'TO');
    const value = statement.identifier();
    if (setting === 'client_encoding') yield* this.useEncoding(value);
    if (setting === 'standard_conforming_strings') this.syntax.backslashes = value === 'off';
    if (setting === 'search_path') this.tables.schema = value;
  }
}

/** A routine's `BEGIN ATOMIC` body is not quoted, so its statements look like the dump's own. */
function opensAtomicBody(text: string): boolean {
  if (!/^ *BEGIN ATOMIC\s+(?!\s|END;)/m.test(text)) return false;
  const statement = new Statement(text.replace(/(\$\w*\$)[^]*\1/, ''), 'postgres');
  return statement.seek('BEGIN') && statement.accept('ATOMIC');
}

/** A name with unusual characters, such as the dot of Implem.Pleasanter, is written as a connection string. */
function connectedDatabase(line: string): string {
  const argument = new Statement(line.replace(/^\S+ (-reuse-previous=on )?/, ''), 'postgres').identifier();
  const quoted = /^dbname='(.*)'$/.exec(argument)?.[1];
  return quoted?.replace(/\\(.)/g, '$1') ?? argument.replace(/^dbname=/, '');
}
