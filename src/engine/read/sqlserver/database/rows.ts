import { defineMessages } from '../../../model/message.ts';
import type { RecordSink } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import type { Charset } from '../../bytes/charset.ts';
import type { RowFeed } from '../../sql/row-feed.ts';
import { unreadable } from '../unreadable.ts';
import { allocatedPages } from './allocation.ts';
import type { Column, Partition, Table } from './catalogue.ts';
import { attempt, damagedPage, Fault } from './faults.ts';
import { offRowValue } from './off-row.ts';
import { PAGE_BYTES, pageType, placeOf, type Pages } from './page.ts';
import { quickCellOf } from './quick-cells.ts';
import { rowAt, slotCount, type StoredRow } from './record.ts';
import { spellerOf } from './types.ts';

const say = defineMessages('sqlserver.rows', {
  countDiffers: {
    en: 'Table {table}: {read, number} rows were read, but the catalogue of the database counts {expected, number}. Its count can lag behind, and a database that was in use may lack its latest changes.',
    ja: 'テーブル {table} から {read, number} 行を読み込みましたが、データベースのカタログ上の行数は {expected, number} 行です。カタログの行数は概算のことがあります。また、使用中に取得したファイルには直前の更新が反映されていないことがあります。',
  },
  addedColumn: {
    en: 'Table {table}: column {column} was added after some rows were written. They show NULL in place of its default.',
    ja: 'テーブル {table} の列 {column} は、一部の行が書き込まれた後に追加されています。該当する行は既定値ではなく NULL になります。',
  },
});

export interface TableReading {
  pages: Pages;
  table: Table;
  feed: RowFeed;
  sink: RecordSink;
  codePages: Map<Column, Pick<Charset, 'toUtf8'>>;
}

/** Puts a row's cell in the feed. The row lies at `base` in `page`. */
type CellReader = (row: StoredRow, page: DataView, base: number) => void;

function cellReader(reading: TableReading, partition: Partition, column: Column, at: number): CellReader {
  const { feed } = reading;
  const names = { table: plain(reading.table.name), column: plain(column.name) };
  const { offset = 0, nullBit = 0, bit = 0 } = partition.positions.get(column.id) ?? {};
  // Sparse columns are kept apart from the others.
  if (offset === 0 || nullBit === 0) throw new Fault(unreadable('column', names));
  const spell = spellerOf(column, bit, reading.codePages.get(column));
  const quick = quickCellOf(column);
  let owesNotice = column.isRequired;
  return (row, page, base) => {
    if (nullBit > row.columnCount && owesNotice) {
      reading.sink.notice(say.addedColumn(names));
      owesNotice = false;
    }
    if (nullBit > row.columnCount || row.isNull(nullBit)) {
      feed.put(at, null);
      return;
    }
    const isOffRow = offset < 0 && row.isOffRow(-offset);
    if (quick && !isOffRow) {
      row.locate(offset, column.length);
      const out = feed.target.of(feed.room(feed.used + PAGE_BYTES));
      const end = quick(page, base + row.start, row.length, out, feed.used);
      if (end >= 0) {
        feed.putWritten(at, end);
        return;
      }
    }
    const stored = row.value(offset, column.length);
    const bytes = isOffRow ? offRowValue(reading.pages, stored) : stored;
    const cell = bytes && spell(bytes);
    if (cell === undefined) throw new Fault(unreadable('codePage', names));
    feed.put(at, cell);
  };
}

/** Returns how many rows were met. A damaged page or row is rejected, and the rest are still read. */
function readPartition(reading: TableReading, partition: Partition): number {
  const { pages, table, feed } = reading;
  if (partition.firstMap === undefined) throw new Fault(damagedPage());
  const readers = table.columns.flatMap((column, at) =>
    feed.wanted[at] ? cellReader(reading, partition, column, at) : [],
  );
  function readRow(page: Buffer, slot: number): boolean {
    const row = rowAt(page, slot);
    if (!row) return false;
    const view = feed.source.of(page);
    const base = page.length - row.bytes.length;
    feed.used = 0;
    for (const read of readers) read(row, view, base);
    return true;
  }
  let count = 0;
  for (const id of allocatedPages(pages, partition.firstMap)) {
    const where = () => placeOf(id);
    const found = attempt(() => {
      const page = pages.read(id);
      return { page, slots: page[1] === pageType.data ? slotCount(page) : 0 };
    }, where);
    if (found instanceof Fault) {
      feed.sink.reject(found);
      continue;
    }
    for (let slot = 0; slot < found.slots; slot++) {
      const isRow = attempt(() => readRow(found.page, slot), where);
      if (!isRow) continue;
      count++;
      if (isRow instanceof Fault) feed.sink.reject(isRow);
      else feed.deliver(table.columns.length);
    }
  }
  return count;
}

export function readRows(reading: TableReading): void {
  const { partitions, isInMemory, name } = reading.table;
  const table = plain(name);
  if (isInMemory) throw new Fault(unreadable('inMemory', { table }));
  if (partitions.some(({ isCompressed }) => isCompressed))
    throw new Fault(unreadable('compressedTable', { table }));
  let [read, expected] = [0, 0];
  for (const partition of partitions) {
    read += readPartition(reading, partition);
    expected += partition.rowCount;
  }
  if (read !== expected) reading.sink.notice(say.countDiffers({ table, read, expected }));
  reading.feed.sink.end();
}
