import { defineMessages } from '../../../model/message.ts';
import type { RecordSink } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import type { Charset } from '../../bytes/charset.ts';
import type { Cell, RowFeed } from '../../sql/row-feed.ts';
import { unreadable } from '../unreadable.ts';
import { allocatedPages } from './allocation.ts';
import type { Column, Partition, Table } from './catalogue.ts';
import { attempt, damagedPage, Fault } from './faults.ts';
import { offRowValue } from './off-row.ts';
import { pageType, placeOf, type Pages } from './page.ts';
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

function cellReader(reading: TableReading, partition: Partition, column: Column): (row: StoredRow) => Cell {
  const names = { table: plain(reading.table.name), column: plain(column.name) };
  const { offset = 0, nullBit = 0, bit = 0 } = partition.positions.get(column.id) ?? {};
  // Sparse columns are kept apart from the others.
  if (offset === 0 || nullBit === 0) throw new Fault(unreadable('column', names));
  const spell = spellerOf(column, bit, reading.codePages.get(column));
  let owesNotice = column.isRequired;
  return (row) => {
    if (nullBit > row.columnCount) {
      if (owesNotice) reading.sink.notice(say.addedColumn(names));
      owesNotice = false;
      return null;
    }
    if (row.isNull(nullBit)) return null;
    const stored = offset > 0 ? row.fixed(offset, column.length) : row.variable(-offset);
    const bytes = offset < 0 && row.isOffRow(-offset) ? offRowValue(reading.pages, stored) : stored;
    const cell = bytes && spell(bytes);
    if (cell === undefined) throw new Fault(unreadable('codePage', names));
    return cell;
  };
}

/** Returns how many rows were met. A damaged page or row is rejected, and the rest are still read. */
function readPartition(reading: TableReading, partition: Partition): number {
  const { pages, table, feed } = reading;
  if (partition.firstMap === undefined) throw new Fault(damagedPage());
  const readers = table.columns.map((column, at) =>
    feed.wanted[at] ? cellReader(reading, partition, column) : () => null,
  );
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
      const cells = attempt(() => {
        const row = rowAt(found.page, slot);
        return row && readers.map((read) => read(row));
      }, where);
      if (!cells) continue;
      count++;
      if (cells instanceof Fault) feed.sink.reject(cells);
      else feed.deliverCells(cells);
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
