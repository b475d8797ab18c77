import { allocatedPages } from './allocation.ts';
import { attempt, orThrow } from './faults.ts';
import { faultAt, pageType, placeOf, type PageId, pageIdAt, type Pages } from './page.ts';
import { rowAt, slotCount, type StoredRow } from './record.ts';

export interface Column {
  id: number;
  name: string;
  typeId: number;
  length: number;
  scale: number;
  collation: number;
  isRequired: boolean;
}

/** Where a column lies in a partition's rows. Keys move to the front, and dropped columns keep their place. */
interface Position {
  /** Into the fixed part; if negative, the number of the variable value. */
  offset: number;
  nullBit: number;
  bit: number;
}

export interface Partition {
  firstMap: PageId | undefined;
  rowCount: number;
  isCompressed: boolean;
  positions: Map<number, Position>;
}

export interface Table {
  schema: string | undefined;
  name: string;
  isUsers: boolean;
  isInMemory: boolean;
  columns: Column[];
  partitions: Partition[];
}

const systemTable = { sysrscols: 3, sysschobjs: 34, syscolpars: 41, sysclsobjs: 64 };
const SYSROWSETS_ROWSET = 327_680n;
const [IN_ROW_DATA, CLUSTERED_INDEX, SCHEMA_CLASS, SYS_SCHEMA, IN_MEMORY] = [1, 1, 50, 4, 0x100];

const nameOf = (row: StoredRow) => row.variable(1).toString('utf16le');

/** The tables that the system tables describe. `firstUnitPage` is where the boot page says sysallocunits begins. */
export function readCatalogue(pages: Pages, firstUnitPage: PageId): Table[] {
  function visit(id: PageId, take: (bytes: Buffer, row: StoredRow) => void): void {
    const page = pages.read(id);
    if (page[1] !== pageType.data) return;
    const takeAll = () => {
      for (let slot = 0; slot < slotCount(page); slot++) {
        const row = rowAt(page, slot);
        if (row) take(row.value(0, row.fixedEnd), row);
      }
    };
    orThrow(attempt(takeAll, () => placeOf(id)));
  }
  function scan(firstMap: PageId | undefined, take: Parameters<typeof visit>[1]): void {
    if (!firstMap) throw faultAt(firstUnitPage);
    for (const id of allocatedPages(pages, firstMap)) visit(id, take);
  }

  const firstMaps = new Map<bigint, PageId>();
  for (const [id] of pages.chain(firstUnitPage, pageType.data)) {
    visit(id, (bytes) => {
      if (bytes.readUInt8(12) === IN_ROW_DATA) firstMaps.set(bytes.readBigUInt64LE(13), pageIdAt(bytes, 39));
    });
  }

  const byRowset = new Map<bigint, Partition>();
  const byObject = new Map<number, Partition[]>();
  const inMemory = new Set<number>();
  scan(firstMaps.get(SYSROWSETS_ROWSET), (bytes) => {
    const [rowset, object] = [bytes.readBigUInt64LE(4), bytes.readInt32LE(13)];
    if (bytes.readUInt32LE(25) & IN_MEMORY) inMemory.add(object);
    if (bytes.readUInt32LE(17) > CLUSTERED_INDEX) return;
    const partition = {
      firstMap: firstMaps.get(rowset),
      rowCount: Number(bytes.readBigInt64LE(31)),
      isCompressed: (bytes[39] ?? 0) !== 0,
      positions: new Map<number, Position>(),
    };
    byRowset.set(rowset, partition);
    if (!byObject.get(object)?.push(partition)) byObject.set(object, [partition]);
  });
  const mapOf = (name: keyof typeof systemTable) => byObject.get(systemTable[name])?.[0]?.firstMap;

  const schemas = new Map<number, string>();
  scan(mapOf('sysclsobjs'), (bytes, row) => {
    if (bytes.readUInt8(4) === SCHEMA_CLASS) schemas.set(bytes.readInt32LE(5), nameOf(row));
  });

  const tables = new Map<number, Table>();
  scan(mapOf('sysschobjs'), (bytes, row) => {
    const [id, kind] = [bytes.readInt32LE(4), bytes.toString('latin1', 17, 19)];
    if (kind !== 'U ' && kind !== 'S ') return;
    tables.set(id, {
      schema: schemas.get(bytes.readInt32LE(8)),
      name: nameOf(row),
      isUsers: kind === 'U ' && bytes.readInt32LE(8) !== SYS_SCHEMA,
      isInMemory: inMemory.has(id),
      columns: [],
      partitions: byObject.get(id) ?? [],
    });
  });

  scan(mapOf('syscolpars'), (bytes, row) => {
    if (bytes.readInt16LE(8) !== 0) return;
    tables.get(bytes.readInt32LE(4))?.columns.push({
      id: bytes.readInt32LE(10),
      name: nameOf(row),
      typeId: bytes.readUInt8(14),
      length: bytes.readInt16LE(19),
      scale: bytes.readUInt8(22),
      collation: bytes.readUInt32LE(23),
      isRequired: (bytes.readUInt32LE(27) & 1) === 1,
    });
  });

  scan(mapOf('sysrscols'), (bytes) => {
    byRowset.get(bytes.readBigUInt64LE(4))?.positions.set(bytes.readInt32LE(12), {
      offset: bytes.readInt16LE(44),
      nullBit: bytes.readUInt16LE(48),
      bit: bytes.readUInt8(52),
    });
  });

  for (const table of tables.values()) {
    // A computed column has no place in the rows.
    const isStored = ({ id }: Column) => table.partitions[0]?.positions.has(id) === true;
    if (table.partitions.length > 0 && !table.isInMemory && !table.partitions[0]?.isCompressed)
      table.columns = table.columns.filter(isStored);
    table.columns.sort((a, b) => a.id - b.id);
  }
  return [...tables.values()];
}
