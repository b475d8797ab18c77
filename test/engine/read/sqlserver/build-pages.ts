import { daysAndTicks, integer, laidOut, u16, u32, u64, wide } from './tables.ts';

export const PAGE = 8192;
const PFS_PAGES = 8088;
const FRAGMENT = 8040;
const pointer = (page) => Buffer.concat([u32(page), u16(1)]);

const types = {
  int: { id: 56, length: 4, encode: u32 },
  bigint: { id: 127, length: 8, encode: u64 },
  float: { id: 62, length: 8, encode: (text) => Buffer.from(Float64Array.of(text).buffer) },
  bit: { id: 104, length: 1 },
  datetime: { id: 61, length: 8, encode: (text) => Buffer.concat(daysAndTicks(text).reverse()) },
  nvarchar: { id: 231, encode: wide },
  varchar: { id: 167, encode: (bytes) => Buffer.from(bytes) },
};
const typeOf = ([, type]) => types[type.replace(/\(.*/, '')];

/** `values` are buffers, or `{pointer}` for those stored off the row. */
function record(fixed, values, { kind = 0, nulls = [false] } = {}) {
  while (values.at(-1)?.length === 0) values = values.slice(0, -1);
  if (kind === 1) values = [...values, { pointer: laidOut(10, { 0: u16(1024) }) }];
  const bitmap = Buffer.alloc(Math.ceil(nulls.length / 8));
  nulls.forEach((isNull, at) => (bitmap[at >> 3] |= Number(isNull) << (at & 7)));
  const status = 0x10 | (values.length > 0 ? 0x20 : 0) | (kind << 1);
  const head = Buffer.concat([u16(status), u16(fixed.length), fixed.subarray(4), u16(nulls.length), bitmap]);
  if (values.length === 0) return head;
  const parts = values.map((value) => value.pointer ?? value);
  let end = head.length + 2 + 2 * values.length;
  const ends = values.map((value, at) => u16((end += parts[at].length) | (value.pointer ? 0x8000 : 0)));
  return Buffer.concat([head, u16(values.length), ...ends, ...parts]);
}

/** Fixed columns in reverse order, so that a reader must take the layout from the catalogue. */
function layoutOf(columns) {
  let [fixedEnd, variables, bits, bitsAt] = [4, 0, 0, 0];
  const positions = columns.map((column, at) => ({ nullBit: columns.length - at, type: typeOf(column) }));
  for (const position of positions.toReversed()) {
    if (position.type === types.bit)
      Object.assign(position, { offset: (bitsAt ||= fixedEnd++), bit: bits++ });
    else if (position.type.length)
      position.offset = (fixedEnd += position.type.length) - position.type.length;
  }
  for (const position of positions) position.offset ??= -++variables;
  return { fixedEnd, positions };
}

/** The pages of a database with one data file, by number. `maps` and `dataPages` tell a test what to damage. */
export class Database {
  pages = new Map();
  maps = {};
  dataPages = {};
  branches = [];
  freed = new Set();
  #nextExtent = 2;
  #catalogue = { units: [], rowsets: [], objects: [], columns: [], positions: [] };

  /** A table may have `rowCount`, `compressed`, `collation`, `textPointers` and `kinds`, each row's record type. */
  constructor(tables, { name = 'Implem.Pleasanter', version = 957 } = {}) {
    this.name = name;
    tables.forEach((table, at) => this.#addTable(table, 1000 + at));
    const { units, rowsets, objects, columns, positions } = this.#catalogue;
    const dbo = record(laidOut(12, { 4: [50], 5: u32(1) }), [wide('dbo')]);
    for (const [id, records] of [
      [34, objects],
      [41, columns],
      [3, positions],
      [64, [dbo]],
    ])
      this.#addRowset(id, this.#store(id, records), records.length);
    this.#addUnit(5, this.#store(5, rowsets));
    this.#store(7, units);
    const [first] = this.dataPages[7];
    this.#page(9, 13, { 100: u16(version), 148: wide(name), 404: u16(2 * name.length), 612: pointer(first) });
    this.#page(0, 15);
  }

  /** The file's bytes, with free space maps and checksums made last so that a test can change pages first. */
  toFile() {
    const count = 8 * this.#nextExtent;
    for (let start = 0; start < count; start += PFS_PAGES) {
      const map = this.#page(start || 1, 11);
      for (let slot = 0; slot < PFS_PAGES; slot++)
        if (this.pages.has(start + slot) && !this.freed.has(start + slot)) map[100 + slot] = 0x40;
    }
    const file = Buffer.alloc(count * PAGE);
    for (const [number, page] of this.pages) withChecksum(page).copy(file, number * PAGE);
    return file;
  }

  #page(number, type, fields = {}) {
    const page = laidOut(PAGE, { 0: [1, type], 32: pointer(number), 40: u32(50), ...fields });
    this.pages.set(number, page);
    return page;
  }

  /** Gives page numbers from extents that it takes for itself. */
  *#allocator() {
    for (;;) {
      const first = 8 * this.#nextExtent++;
      for (let at = 0; at < 8 && first % PFS_PAGES !== 0; at++) yield first + at;
    }
  }

  #fill(number, type, records) {
    const page = this.#page(number, type, { 22: u16(records.length) });
    let at = 96;
    records.forEach((bytes, slot) => {
      page.writeUInt16LE(at, PAGE - 2 - 2 * slot);
      at += bytes.copy(page, at);
    });
  }

  /** Returns the number of the index allocation map. */
  #store(key, records) {
    const groups = [[]];
    let used = 96;
    for (const bytes of records) {
      if (used + bytes.length + 2 > PAGE) {
        groups.push([]);
        used = 96;
      }
      used += bytes.length + 2;
      groups.at(-1).push(bytes);
    }
    const numbers = this.#allocator();
    const mapNumber = numbers.next().value;
    const map = this.#page(mapNumber, 10, { 136: pointer(0) });
    this.dataPages[key] = groups.map((group) => {
      const number = numbers.next().value;
      this.#fill(number, 1, group);
      map[194 + (number >> 6)] |= 1 << ((number >> 3) & 7);
      return number;
    });
    return (this.maps[key] = mapNumber);
  }

  #addUnit(object, map) {
    const fields = { 12: [1], 13: u64(object * 65_536), 39: pointer(map) };
    this.#catalogue.units.push(record(laidOut(69, fields), []));
  }

  #addRowset(object, map, rows, compressed = false) {
    const fields = { 4: u64(object * 65_536), 13: u32(object), 17: u32(1), 31: u64(rows), 39: [+compressed] };
    this.#catalogue.rowsets.push(record(laidOut(53, fields), []));
    this.#addUnit(object, map);
  }

  #addTable(table, id) {
    const { fixedEnd, positions } = layoutOf(table.columns);
    const catalogue = this.#catalogue;
    catalogue.objects.push(record(laidOut(44, { 4: u32(id), 8: u32(1), 17: 'U ' }), [wide(table.name)]));
    positions.forEach(({ type, offset, nullBit, bit = 0 }, at) => {
      const [name, , nullable] = table.columns[at];
      const shape = { 14: [type.id], 19: u16(type.length ?? -1), 23: u32(table.collation ?? 0) };
      const column = { 4: u32(id), 10: u32(at + 1), 27: u32(nullable ? 0 : 1), ...shape };
      catalogue.columns.push(record(laidOut(45, column), [wide(name)]));
      const position = { 4: u64(id * 65_536), 12: u32(at + 1), 44: u16(offset), 48: u16(nullBit), 52: [bit] };
      catalogue.positions.push(record(laidOut(54, position), []));
    });
    const fragments = this.#allocator();
    const records = table.rows.map((row, index) => {
      const [fixed, values] = [Buffer.alloc(fixedEnd), []];
      positions.forEach(({ type, offset, bit }, at) => {
        if (type === types.bit) return void (fixed[offset] |= Number(row[at] !== '0') << bit);
        const bytes = row[at] === null ? Buffer.alloc(0) : type.encode(row[at]);
        if (offset > 0) bytes.copy(fixed, offset);
        else values.push(bytes.length > 7000 ? this.#offRow(bytes, fragments, table.textPointers) : bytes);
      });
      const nulls = row.map((cell) => cell === null).reverse();
      return record(fixed, values, { nulls, kind: table.kinds?.[index] });
    });
    this.#addRowset(id, this.#store(table.name, records), table.rowCount ?? records.length, table.compressed);
  }

  #offRow(bytes, numbers, textPointer) {
    const fragment = (type, content) => {
      const number = numbers.next().value;
      const head = laidOut(14, { 0: [8], 2: u16(14 + content.length), 12: u16(type) });
      this.#fill(number, type === 2 ? 4 : 3, [Buffer.concat([head, content])]);
      if (type === 2) this.branches.push(number);
      return Buffer.concat([pointer(number), u16(0)]);
    };
    const links = (nodes, width) => {
      let end = 0;
      return Buffer.concat(nodes.flatMap(({ size, rowId }) => [integer((end += size), width), rowId]));
    };
    let nodes = [];
    for (let at = 0; at < bytes.length; at += FRAGMENT) {
      const part = bytes.subarray(at, at + FRAGMENT);
      nodes.push({ size: part.length, rowId: fragment(3, part) });
    }
    // Narrow branches, so that a megabyte needs two levels of them.
    while (nodes.length > 5) {
      nodes = Array.from({ length: Math.ceil(nodes.length / 20) }, (_, at) => {
        const children = nodes.slice(20 * at, 20 * at + 20);
        const content = Buffer.concat([laidOut(6, { 2: u16(children.length) }), links(children, 8)]);
        return { size: children.reduce((sum, { size }) => sum + size, 0), rowId: fragment(2, content) };
      });
    }
    if (!textPointer) return { pointer: Buffer.concat([laidOut(12, { 0: [4] }), links(nodes, 4)]) };
    const root = fragment(5, Buffer.concat([laidOut(10, { 2: u16(nodes.length) }), links(nodes, 4)]));
    return { pointer: laidOut(16, { 8: root }) };
  }
}

export function withChecksum(page) {
  page.writeUInt16LE(page.readUInt16LE(4) | 0x200, 4);
  page.writeUInt32LE(0, 60);
  let sum = 0;
  for (let sector = 0; sector < 16; sector++) {
    let part = 0;
    for (let at = 0; at < 512; at += 4) part ^= page.readInt32LE(512 * sector + at);
    for (let turn = 0; turn < 15 - sector; turn++) part = (part << 1) | (part >>> 31);
    sum ^= part;
  }
  page.writeInt32LE(sum, 60);
  return page;
}
