import { common } from '../../../../../resources/texts/common.ts';
import { defineMessage } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { loadCharset } from '../../bytes/charset.ts';
import { run } from '../../bytes/window.ts';
import type { ReadContext } from '../../format.ts';
import { RowFeed } from '../../sql/row-feed.ts';
import { unreadable } from '../unreadable.ts';
import { readCatalogue, type Table } from './catalogue.ts';
import { attempt, Fault } from './faults.ts';
import { pageId, pageIdAt, Pages, pageType, PRIMARY_FILE, type PageSource } from './page.ts';
import { readRows, type TableReading } from './rows.ts';
import { codePageOf, isNarrowText, isNumeric } from './types.ts';

const tablePlace = defineMessage('sqlserver.place.table', common.inTable);

const BOOT_PAGE = pageId(PRIMARY_FILE, 9);
const MAX_NAME_BYTES = 256;

/** The first database version of each release from 2008 on, newest first. */
const releases: [number, string][] = [
  [998, '17.0'],
  [957, '16.0'],
  [895, '15.0'],
  [868, '14.0'],
  [852, '13.0'],
  [782, '12.0'],
  [684, '11.0'],
  [660, '10.50'],
  [655, '10.0'],
];

/** A database that an application attached is named after its file, whose folders must not be shown. */
export const databaseName = (stored: Buffer): string =>
  stored.toString('utf16le', 0, MAX_NAME_BYTES).replace(/^.*[\\/]/s, '');

function openDatabase(source: PageSource) {
  const pages = new Pages(source);
  const boot = pages.read(BOOT_PAGE, pageType.boot);
  const serverVersion = releases.find(([first]) => boot.readUInt16LE(100) >= first)?.[1];
  if (!serverVersion) throw unreadable('old');
  const name = databaseName(boot.subarray(148, 148 + boot.readUInt16LE(404)));
  return { pages, name, serverVersion, tables: readCatalogue(pages, pageIdAt(boot, 612)) };
}

async function codePagesOf({ columns }: Table, feed: RowFeed, encoding: string | undefined) {
  const codePages: TableReading['codePages'] = new Map();
  for (const column of columns.filter((each, at) => feed.wanted[at] && isNarrowText(each))) {
    const name = encoding ?? codePageOf(column);
    if (name) codePages.set(column, (await run(loadCharset(name))) ?? { toUtf8: (bytes) => bytes });
  }
  return codePages;
}

/** Offers each table to the sink. One that cannot be read is refused only after the others have been. */
export async function readDatabase(source: PageSource, { sink, encoding }: ReadContext): Promise<void> {
  const { pages, name: database, serverVersion, tables } = openDatabase(source);
  sink.describe({ serverVersion });
  let failure: Fault | undefined;
  for (const table of tables.filter(({ isUsers }) => isUsers)) {
    const { schema, name } = table;
    const columns = table.columns.map((column) => column.name);
    const numeric = table.columns.filter(isNumeric).map((column) => column.name);
    const header = { ...(database && { database }), ...(schema && { schema }), name, columns, numeric };
    const rows = sink.table(header);
    if (!rows) continue;
    const feed = new RowFeed(header, rows);
    const codePages = await codePagesOf(table, feed, encoding);
    const outcome = attempt(
      () => {
        readRows({ pages, table, feed, sink, codePages });
      },
      () => tablePlace({ table: plain(name) }),
    );
    if (outcome instanceof Fault) failure ??= outcome;
  }
  if (failure) throw failure;
}
