import type { Parser } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { capturedIn } from '../local-time.ts';
import { serverVersionIn } from '../server-version.ts';
import { chatter, Script } from '../sql/script.ts';
import { Statement } from '../sql/statement.ts';

const openings = [
  '-- (?:MySQL|MariaDB) dump',
  // Without comments, a dump begins with whichever statement its options leave first.
  String.raw`/\*M?!\d{5}`,
  String.raw`CREATE DATABASE /\*!`,
  'SET @MYSQLDUMP_',
  '(?:USE|LOCK TABLES|DROP TABLE IF EXISTS|CREATE TABLE(?: IF NOT EXISTS)?|(?:INSERT|REPLACE)[A-Z ]* INTO) `',
];

export const mysqldump: Format = {
  name: 'mysqldump',
  kind: 'text',
  signature: new RegExp(String.raw`^(?:${chatter}[^\n]*\n)*\s*(?:${openings.join('|')})`),
  *read(window, context) {
    context.sink.describe({ dbms: 'MySQL' });
    yield* new MysqlScript(context).readFile(window);
  },
};

class MysqlScript extends Script {
  protected readonly lineStart = /^(--(\s|$)|#|DELIMITER\s)/i;
  protected readonly statementStart = /^(\/\*!\d+ )?SET\s|^(USE|UNLOCK|LOCK|CREATE (OR REPLACE )?TABLE)\s/i;
  #hasComments = false;
  /** A dump with comments ends with one; with `--skip-comments`, by restoring the SQL mode; `--compact` just ends. */
  #owes: 'comment' | 'restore' | undefined;

  constructor(context: ReadContext) {
    super('mysql', context);
  }

  protected isComplete(): boolean {
    return this.#owes === undefined;
  }

  protected line(text: string): void {
    const after = (start: RegExp) => (start.test(text) ? text.replace(start, '') : '');
    const delimiter = after(/^DELIMITER\s+/i);
    const database = after(/^-- Host: .* Database: /);
    const version = after(/^-- Server version\s+/);
    const table = after(/^-- Dumping data for table /);
    if (delimiter) {
      this.syntax.delimiter = delimiter;
    } else if (database) {
      this.tables.useDatabase(database);
    } else if (version) {
      this.context.sink.describe(serverVersionIn(version));
    } else if (table) {
      this.tables.expect(new Statement(table, 'mysql').tableName());
    } else if (text.startsWith('-- WHERE: ')) {
      this.tables.filter();
    } else if (/^-- (MySQL|MariaDB) dump/.test(text)) {
      this.#hasComments = true;
      this.#owes = 'comment';
    } else if (text.startsWith('-- Dump completed')) {
      this.#owes = undefined;
      this.context.sink.describe(capturedIn(text));
      this.tables.close();
    }
  }

  protected *statement(text: string): Parser<void> {
    const statement = new Statement(text, 'mysql');
    if (statement.accept('USE')) {
      this.tables.useDatabase(statement.identifier());
    } else if (statement.accept('UNLOCK')) {
      this.tables.close();
    } else if (statement.accept('LOCK')) {
      statement.skip('TABLES');
      this.tables.expect(statement.tableName());
    } else if (statement.accept('CREATE')) {
      this.tables.close();
      const table = this.declareTable(text);
      // Only comments tell an empty table from one dumped without its data.
      if (table && !this.#hasComments) this.tables.expect(table);
    } else {
      yield* this.#set(text);
    }
  }

  *#set(text: string): Parser<void> {
    const names = /SET NAMES '?(\w+)/i.exec(text)?.[1];
    // MySQL's latin1 is Windows-1252.
    if (names) yield* this.useEncoding(names === 'latin1' ? 'cp1252' : names);
    if (text.includes('@OLD_SQL_MODE=')) this.#owes ??= 'restore';
    if (text.includes('=@OLD_SQL_MODE') && this.#owes === 'restore') this.#owes = undefined;
  }
}
