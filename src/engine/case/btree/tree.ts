import { PAGE_BYTES, pageAfter, type PageFile } from './page-file.ts';
import { memoryOf, putVarint, varintLength, type StoredRecord } from './record.ts';

export const pageKind = { indexInterior: 2, tableInterior: 5, indexLeaf: 10, tableLeaf: 13 } as const;
export const headerBytes = { leaf: 8, interior: 12 } as const;
const [POINTER_BYTES, CHILD_BYTES] = [2, 4];

/** How much of a table's record stays in its leaf. The rest goes to a chain of overflow pages. */
export function localBytes(size: number): number {
  const most = PAGE_BYTES - 35;
  if (size <= most) return size;
  const least = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
  const fitting = least + ((size - least) % (PAGE_BYTES - CHILD_BYTES));
  return fitting <= most ? fitting : least;
}

/** Cells fill it from its end, and the pointers to them from its start. */
class Page {
  /** V8 gives up its quick code for a view whose very last bytes are written. */
  readonly bytes = Buffer.alloc(PAGE_BYTES + 64).subarray(0, PAGE_BYTES);
  readonly memory = memoryOf(this.bytes);
  readonly #kind: number;
  readonly #header: number;
  #count = 0;
  #content = PAGE_BYTES;

  constructor(kind: number, header: number) {
    [this.#kind, this.#header] = [kind, header];
  }

  fits(size: number): boolean {
    return this.#header + POINTER_BYTES * (this.#count + 1) + size <= this.#content;
  }

  /** Makes room for a cell, and returns its start. */
  add(size: number): number {
    const pointer = this.#header + POINTER_BYTES * this.#count++;
    this.bytes[pointer] = (this.#content -= size) >> 8;
    this.bytes[pointer + 1] = this.#content;
    return this.#content;
  }

  /** Gives the finished page, which lasts until the next cell is added. */
  seal(): Buffer {
    const { bytes } = this;
    bytes.fill(0, this.#header + POINTER_BYTES * this.#count, this.#content);
    bytes[0] = this.#kind;
    bytes.writeUInt16BE(this.#count, 3);
    bytes.writeUInt16BE(this.#content, 5);
    [this.#count, this.#content] = [0, PAGE_BYTES];
    return bytes;
  }
}

/** A page, and the key that parts it from the next. */
interface Child {
  page: number;
  divider: Buffer;
}

/** Writes the levels above the leaves, and gives the root's content. Siblings share their children evenly. */
function rootAbove(file: PageFile, kind: number, full: Child[], last: Buffer): Buffer {
  if (full.length === 0) return last;
  const children = [...full, { page: file.append(last), divider: Buffer.alloc(0) }];
  const widest = full.reduce((most, { divider }) => Math.max(most, divider.length), 0);
  const most = Math.floor((PAGE_BYTES - headerBytes.interior) / (POINTER_BYTES + CHILD_BYTES + widest));
  const share = children.length / Math.ceil(children.length / most);
  const page = new Page(kind, headerBytes.interior);
  const parents: Child[] = [];
  children.forEach(({ page: child, divider }, at) => {
    if (at < full.length && at + 1 < share * (parents.length + 1)) {
      const start = page.add(CHILD_BYTES + divider.length);
      divider.copy(page.bytes, page.bytes.writeUInt32BE(child, start));
      return;
    }
    page.bytes.writeUInt32BE(child, headerBytes.leaf);
    if (at < full.length) parents.push({ page: file.append(page.seal()), divider });
  });
  return rootAbove(file, kind, parents, page.seal());
}

/** Takes a table's rows in the order of their ids. */
export class TableTree {
  /** -1 while it is empty. */
  lastId = -1;
  readonly #file: PageFile;
  readonly #leaf = new Page(pageKind.tableLeaf, headerBytes.leaf);
  readonly #full: Child[] = [];

  constructor(file: PageFile) {
    this.#file = file;
  }

  add(id: number, record: StoredRecord): void {
    const leaf = this.#leaf;
    const size = record.size;
    const local = localBytes(size);
    const length = varintLength(size) + varintLength(id) + local + (local < size ? CHILD_BYTES : 0);
    if (!leaf.fits(length)) {
      const divider = Buffer.allocUnsafe(varintLength(this.lastId));
      putVarint(divider, 0, this.lastId);
      this.#full.push({ page: this.#file.append(leaf.seal()), divider });
    }
    this.lastId = id;
    const at = putVarint(leaf.bytes, putVarint(leaf.bytes, leaf.add(length), size), id);
    record.write(leaf.memory, at, local);
    if (local < size) leaf.bytes.writeUInt32BE(this.#spill(record.after(local)), at + local);
  }

  root(): Buffer {
    return rootAbove(this.#file, pageKind.tableInterior, this.#full, this.#leaf.seal());
  }

  /** Writes a chain of overflow pages, and returns the first. */
  #spill(rest: Uint8Array): number {
    const first = this.#file.next;
    const page = Buffer.allocUnsafe(PAGE_BYTES);
    for (let from = 0; from < rest.length;) {
      const part = rest.subarray(from, (from += PAGE_BYTES - CHILD_BYTES));
      page.set(part, page.writeUInt32BE(from < rest.length ? pageAfter(this.#file.next) : 0));
      this.#file.append(page.fill(0, CHILD_BYTES + part.length));
    }
    return first;
  }
}

/** No key of numbers is longer. */
const LONGEST_KEY = 256;

/** Writes an index of `count` keys, which `keyAt` gives in order. Returns its root's number. */
export function writeIndex(file: PageFile, count: number, keyAt: (at: number) => StoredRecord): number {
  const leaf = new Page(pageKind.indexLeaf, headerBytes.leaf);
  const full: Child[] = [];
  for (let at = 0; at < count; at++) {
    const key = keyAt(at);
    const size = key.size;
    const length = varintLength(size) + size;
    // A divider is a key of its own, and the last cannot be one. So a leaf keeps room for that.
    if (leaf.fits(2 * LONGEST_KEY) || at === count - 1) {
      key.write(leaf.memory, putVarint(leaf.bytes, leaf.add(length), size));
    } else {
      const divider = Buffer.allocUnsafe(length);
      key.write(memoryOf(divider), putVarint(divider, 0, size));
      full.push({ page: file.append(leaf.seal()), divider });
    }
  }
  return file.append(rootAbove(file, pageKind.indexInterior, full, leaf.seal()));
}
