import { unescape } from 'node:querystring';
import type { RecordSink } from '../../../model/records.ts';
import { place, Refusal } from '../../../model/refusal.ts';
import { plain } from '../../../model/tagged.ts';
import { ByteWindow, run, type Chunks } from '../../bytes/window.ts';
import type { ZipFormat, ZipMembers } from '../../format.ts';
import { damagedFile } from '../../refusals.ts';
import { serverVersionIn } from '../../server-version.ts';
import { RowFeed } from '../../sql/row-feed.ts';
import { unreadable } from '../unreadable.ts';
import { fieldOf } from './fields.ts';
import { readModel, type ModelTable } from './model.ts';
import { inMember } from './place.ts';
import { readNativeRows } from './rows.ts';
import { readElements } from './xml.ts';

/** Each table has files of its own, so after these refusals the others can still be read. */
const tableFaults = new Set(['unsupported-format', 'damaged-file', 'cut-file', 'record-too-large']);

/** The text of the first element with each of these tags. */
async function textsOf(members: ZipMembers, name: string, tags: string[]): Promise<(string | undefined)[]> {
  if (!members.names.includes(name)) return [];
  const elements = await readElements(members, name, ({ tag }) => tags.includes(tag));
  return tags.map((tag) => elements.find((element) => element.tag === tag)?.text);
}

async function describeOrigin(members: ZipMembers, sink: RecordSink): Promise<void> {
  const tags = ['Start', 'ServerVersion', 'ContainsExportedData'];
  const [start = '', server = '', hasData] = await textsOf(members, 'Origin.xml', tags);
  if (hasData === 'false') throw unreadable('dacpac');
  // The offset is that of the machine that exported, which need not be the server's.
  const time = /(Z|[+-]\d\d:\d\d)$/.test(start) ? Date.parse(start) : NaN;
  if (!Number.isNaN(time)) sink.describe({ capturedAt: { clock: 'utc', time } });
  sink.describe(serverVersionIn(/ - (\d+\.\d+)/.exec(server)?.[1] ?? ''));
}

/** The data files by `schema.table`, which their folder's name spells as in a URL. */
function dataFiles(names: string[]): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const name of names.toSorted()) {
    const folder = /^Data\/([^/]+)\/[^/]+\.BCP$/i.exec(name)?.[1];
    if (folder && !files.get(unescape(folder))?.push(name)) files.set(unescape(folder), [name]);
  }
  return files;
}

async function* chunksOf(members: ZipMembers, name: string): Chunks {
  yield* await members.open(name);
  return undefined;
}

async function readTable(members: ZipMembers, files: string[], table: ModelTable, feed: RowFeed) {
  for (const name of files) {
    const fields = table.columns.map((column) => {
      const field = fieldOf(column);
      if (!field) throw unreadable('column', { table: plain(table.name), column: plain(column.name) });
      return field;
    });
    const chunks = chunksOf(members, name);
    const window = new ByteWindow(chunks);
    window.locate = () => inMember(name, place.byte({ offset: window.offset }));
    await run(readNativeRows(window, fields, feed)).finally(() => chunks.return(undefined));
  }
  feed.sink.end();
}

export const bacpac: ZipFormat = {
  name: 'sqlserver-bacpac',
  recognises: (names) =>
    names.includes('model.xml') && names.some((name) => /^(Origin\.xml$|Data\/.*\.BCP$)/i.test(name)),
  async read(members, { sink }) {
    sink.describe({ dbms: 'SQLServer' });
    await describeOrigin(members, sink);
    const [database] = await textsOf(members, 'DacMetadata.xml', ['Name']);
    const unclaimed = dataFiles(members.names);
    let failure: Refusal | undefined;
    for (const table of await readModel(members)) {
      const { schema, name } = table;
      const files = unclaimed.get(`${schema}.${name}`) ?? [];
      unclaimed.delete(`${schema}.${name}`);
      const columns = table.columns.map((column) => column.name);
      const numeric = table.columns
        .filter(({ type }) => /^((tiny|small)?int|real|float|bit)$/.test(type))
        .map((column) => column.name);
      const header = { ...(database && { database }), schema, name, columns, numeric };
      const rows = sink.table(header);
      if (!rows) continue;
      await readTable(members, files, table, new RowFeed(header, rows)).catch((error: unknown) => {
        if (!(error instanceof Refusal) || !tableFaults.has(error.problem.code.text)) throw error;
        failure ??= error;
      });
    }
    if (failure) throw failure;
    // Rows that belong to no table would otherwise make some table look empty.
    const [stray] = [...unclaimed.values()].flat();
    if (stray) throw damagedFile().at(inMember(stray, place.byte({ offset: 0 })));
  },
};
