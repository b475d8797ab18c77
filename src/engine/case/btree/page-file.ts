// This folder writes a case's large tables and indexes as whole pages, several times faster than SQLite does a
// row at a time. It follows https://sqlite.org/fileformat2.html, and touches only a file that nobody has open.

import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';

export const PAGE_BYTES = 16_384;
/** Windows locks bytes at 1 GB, so SQLite never uses the page there. */
const LOCK_PAGE = 2 ** 30 / PAGE_BYTES + 1;
const PAGES_PER_WRITE = 32;
const PAGE_COUNT_AT = 28;

export const pageAfter = (page: number): number => (page + 1 === LOCK_PAGE ? page + 2 : page + 1);

/** Adds pages to the end of a database. They are numbered from 1. */
export class PageFile {
  /** The number that the next page gets. */
  next: number;
  readonly #descriptor: number;
  readonly #waiting = Buffer.allocUnsafeSlow(PAGES_PER_WRITE * PAGE_BYTES);
  #count = 0;
  #last: number;

  constructor(path: string) {
    this.#descriptor = openSync(path, 'r+');
    this.#last = fstatSync(this.#descriptor).size / PAGE_BYTES;
    this.next = pageAfter(this.#last);
  }

  /** Whether its pages are as this folder writes them: of its size, with none set aside and no map of them. */
  get isPlain(): boolean {
    const header = Buffer.alloc(PAGE_BYTES);
    this.read(1, header);
    return header.readUInt16BE(16) === PAGE_BYTES && header[20] === 0 && header.readUInt32BE(52) === 0;
  }

  append(page: Uint8Array): number {
    if (this.#count === PAGES_PER_WRITE || this.next > this.#last + 1) this.#flush();
    this.#waiting.set(page, this.#count++ * PAGE_BYTES);
    this.#last = this.next;
    this.next = pageAfter(this.next);
    return this.#last;
  }

  /** For a page that was there when the file was opened. */
  read(page: number, into: Buffer): void {
    readSync(this.#descriptor, into, 0, PAGE_BYTES, (page - 1) * PAGE_BYTES);
  }

  /** As `read`. */
  replace(page: number, content: Uint8Array): void {
    this.#write(content, (page - 1) * PAGE_BYTES);
  }

  /** Makes the added pages a part of the database. */
  commit(): void {
    this.#flush();
    const count = Buffer.alloc(4);
    count.writeUInt32BE(this.#last);
    this.#write(count, PAGE_COUNT_AT);
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #flush(): void {
    this.#write(this.#waiting.subarray(0, this.#count * PAGE_BYTES), (this.#last - this.#count) * PAGE_BYTES);
    this.#count = 0;
  }

  #write(bytes: Uint8Array, position: number): void {
    for (let at = 0; at < bytes.length;)
      at += writeSync(this.#descriptor, bytes, at, bytes.length - at, position + at);
  }
}

/** For a file that is thrown away if the work fails, and so needs no journal. Indexes build fastest with a small cache. */
export function withDraft<Result>(path: string, work: (db: Database.Database) => Result): Result {
  const db = new Database(path);
  try {
    db.unsafeMode().exec(`PRAGMA page_size = ${String(PAGE_BYTES)}; PRAGMA journal_mode = OFF;
      PRAGMA synchronous = OFF; PRAGMA cache_size = -2000; PRAGMA threads = 1`);
    return work(db);
  } finally {
    db.close();
  }
}

export interface Definition {
  type: 'table' | 'index';
  name: string;
  table: string;
  root: number;
  sql: string;
}

/** Tells SQLite of a tree whose pages were added. */
export function define(db: Database.Database, definition: Definition): void {
  db.pragma('writable_schema = ON');
  db.prepare('INSERT INTO sqlite_schema VALUES (:type, :name, :table, :root, :sql)').run(definition);
  db.pragma('writable_schema = RESET');
}
