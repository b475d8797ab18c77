import { textOf } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { capturedLocally } from '../local-time.ts';
import { serverVersionIn } from '../server-version.ts';
import { unsupported } from '../unsupported.ts';
import { Archive, type TocEntry } from './archive.ts';
import { blockTypes, readBlock, skipBlock } from './blocks.ts';
import { readCopy } from './copy.ts';
import { PostgresScript } from './script.ts';

export const pgDumpCustom: Format = { name: 'pg_dump-custom', kind: 'binary', signature: /^PGDMP/, read };

function* read(window: ByteWindow, context: ReadContext): Parser<void> {
  const archive = new Archive(window);
  const { compression, created, database, serverVersion } = yield* archive.header();
  context.sink.describe({
    dbms: 'PostgreSQL',
    ...serverVersionIn(serverVersion),
    ...capturedLocally(created),
    ...(compression !== 'none' && { compression }),
  });
  if (compression === 'lz4' || compression === 'zstd') throw unsupported(compression, 'restore');

  const { script, blocks } = yield* readContents(window, archive, context, database);
  const following = followingOffsets([...blocks.values()]);

  // The last block is always walked, wanted or not: that is how a cut file is noticed.
  while (blocks.size > 0) {
    const start = window.offset;
    const type = yield* archive.byte();
    const entry = blocks.get(yield* archive.int());
    if (!entry || !Object.values(blockTypes).includes(type)) throw window.damaged();
    blocks.delete(entry.id);
    const readRows = entry.kind === 'TABLE DATA' ? openTable(entry, script) : undefined;
    const next = following.get(start) ?? 0;
    if (readRows) yield* readBlock(window, archive, compression === 'gzip', readRows);
    else if (next >= window.offset) yield* window.jump(next - window.offset);
    else yield* skipBlock(window, archive, type);
    script.tables.close();
  }
}

/** Reads the table of contents: its settings and table definitions into a script, and the entries that have data. */
function* readContents(window: ByteWindow, archive: Archive, context: ReadContext, database: Buffer) {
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
  return { script, blocks };
}

/** Maps each block's offset to the next one's, if all are known. */
function followingOffsets(entries: TocEntry[]): Map<number, number | undefined> {
  const offsets = entries.flatMap(({ offset }) => offset ?? []).sort((a, b) => a - b);
  return new Map(
    offsets.length === entries.length ? offsets.map((offset, at) => [offset, offsets[at + 1]]) : [],
  );
}

/** Offers the table to the sink, and returns the parser of its data unless that can be skipped. */
function openTable(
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
