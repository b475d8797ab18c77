import { textOf } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { ReadContext } from '../format.ts';
import { capturedLocally } from '../local-time.ts';
import { serverVersionIn } from '../server-version.ts';
import type { Archive, TocEntry } from './archive.ts';
import { readCopy } from './copy.ts';
import { PostgresScript } from './script.ts';

/** Reads the header and table of contents: settings and definitions into a script, and the entries that have data. */
export function* readContents(window: ByteWindow, archive: Archive, context: ReadContext) {
  const { compression, created, database, serverVersion } = yield* archive.header();
  context.sink.describe({
    dbms: 'PostgreSQL',
    ...serverVersionIn(serverVersion),
    ...capturedLocally(created),
  });
  const blocks = new Map<number, TocEntry>();
  const settings: Buffer[] = [];
  const definitions: Buffer[] = [];
  for (let left = yield* archive.count(); left > 0; left--) {
    const entry = yield* archive.entry();
    if (entry.hasBlock) blocks.set(entry.id, entry);
    if (entry.kind === 'ENCODING' || entry.kind === 'STDSTRINGS') settings.push(entry.definition);
    if (entry.kind === 'TABLE') definitions.push(entry.definition);
  }
  // An archive cannot have been saved again in another encoding, so it is believed if it names one.
  const isEncodingDeclared = !Buffer.concat(settings).includes('SQL_ASCII');
  const script = new PostgresScript(isEncodingDeclared ? { ...context, encoding: undefined } : context);
  const parse = (statements: Buffer[]) => script.read(window.within(Buffer.concat(statements)));
  yield* parse(settings);
  script.tables.useDatabase(textOf(database, script.syntax.charset));
  yield* parse(definitions);
  return { script, blocks, compression };
}

/** Offers the table to the sink, and returns the parser of its data unless that can be skipped. */
export function openTable(
  entry: TocEntry,
  script: PostgresScript,
): ((text: ByteWindow) => Parser<void>) | undefined {
  const { tables, syntax } = script;
  if (entry.copyStatement.length > 0) {
    const feed = script.openCopy(textOf(entry.copyStatement, syntax.charset));
    return feed && ((text) => readCopy(text, feed, syntax.charset));
  }
  const table = { qualifier: textOf(entry.schema, syntax.charset), name: textOf(entry.name, syntax.charset) };
  tables.expect(table);
  // Without a definition, only the first INSERT can name the columns.
  const isUnwanted = tables.columnsOf(table).length > 0 && !tables.open(table, []);
  return isUnwanted ? undefined : (text) => script.read(text);
}
