import type { ByteWindow, Parser } from '../bytes/window.ts';
import { unsupported } from '../unsupported.ts';

export interface ArchiveHeader {
  compression: 'none' | 'gzip' | 'lz4' | 'zstd';
  /** Year, month, day, hour, minute and second on the dumping machine's clock. */
  created: number[];
  database: Buffer;
  serverVersion: string;
}

/** Names stay bytes until the archive's encoding is known. */
export interface TocEntry {
  id: number;
  kind: string;
  name: Buffer;
  schema: Buffer;
  definition: Buffer;
  copyStatement: Buffer;
  hasBlock: boolean;
  /** Unknown when the archive was written to a pipe. */
  offset: number | undefined;
  /** Where its data is, in a tar or directory archive. */
  file: string;
}

const compressions = ['none', 'gzip', 'lz4', 'zstd'] as const;
const layouts = { custom: 1, tarOrDirectory: 3, directory: 5 };
const offsetStates = { unknown: 1, known: 2, noData: 3 };

/** Whether this is the `toc.dat` of a tar or directory archive. */
export const isTableOfContents = (head: string): boolean =>
  head.startsWith('PGDMP') && [layouts.tarOrDirectory, layouts.directory].includes(head.charCodeAt(10));

/** Reads the numbers, strings, header and table of contents of a pg_dump archive. */
export class Archive {
  readonly #window: ByteWindow;
  #isInFiles = false;
  #minor = 0;
  #intSize = 0;
  #offsetSize = 0;

  constructor(window: ByteWindow) {
    this.#window = window;
  }

  *header(): Parser<ArchiveHeader> {
    const window = this.#window;
    const [major, minor = 0, , intSize = 0, offsetSize = 0, layout] = (yield* window.take(11)).subarray(5);
    if (major !== 1 || minor < 12 || minor > 16) throw unsupported('archiveVersion', 'restore');
    this.#isInFiles = layout === layouts.tarOrDirectory || layout === layouts.directory;
    if (
      (layout !== layouts.custom && !this.#isInFiles) ||
      ![intSize, offsetSize].every((size) => size === 4 || size === 8)
    ) {
      throw window.damaged();
    }
    [this.#minor, this.#intSize, this.#offsetSize] = [minor, intSize, offsetSize];
    const compression = compressions[minor >= 15 ? yield* this.byte() : Number((yield* this.int()) !== 0)];
    if (!compression) throw window.damaged();
    const time: number[] = [];
    for (const base of [0, 0, 0, 0, 1, 1900]) time.unshift(base + (yield* this.int()));
    yield* this.int(); // Daylight saving time
    const database = yield* this.#text();
    const serverVersion = (yield* this.#text()).toString();
    yield* this.#skipTexts(1); // pg_dump's version
    return { compression, created: time, database, serverVersion };
  }

  *entry(): Parser<TocEntry> {
    const id = yield* this.int();
    yield* this.int(); // Has a data dumper
    yield* this.#skipTexts(2); // Catalog and object ids
    const name = yield* this.#text();
    const kind = (yield* this.#text()).toString();
    yield* this.int(); // Section
    const definition = yield* this.#text();
    yield* this.#skipTexts(1); // DROP statement
    const copyStatement = yield* this.#text();
    const schema = yield* this.#text();
    yield* this.#skipTexts(this.#minor >= 14 ? 2 : 1); // Tablespace, access method
    if (this.#minor >= 16) yield* this.int(); // Relation kind
    yield* this.#skipTexts(2); // Owner, WITH OIDS
    for (let length; (length = yield* this.int()) >= 0;) yield* this.#window.skip(length); // Dependencies
    return { id, kind, name, schema, definition, copyStatement, ...(yield* this.#place()) };
  }

  *#place(): Parser<Pick<TocEntry, 'hasBlock' | 'offset' | 'file'>> {
    if (this.#isInFiles) {
      const file = (yield* this.#text()).toString();
      return { hasBlock: file !== '', offset: undefined, file };
    }
    const state = yield* this.byte();
    const position = yield* this.#unsigned(this.#offsetSize);
    if (!Object.values(offsetStates).includes(state)) throw this.#window.damaged();
    const offset = state === offsetStates.known ? position : undefined;
    return { hasBlock: state !== offsetStates.noData, offset, file: '' };
  }

  byte(): Parser<number> {
    return this.#unsigned(1);
  }

  *int(): Parser<number> {
    const sign = yield* this.byte();
    if (sign > 1) throw this.#window.damaged();
    return (sign ? -1 : 1) * (yield* this.#unsigned(this.#intSize));
  }

  *count(): Parser<number> {
    const count = yield* this.int();
    if (count < 0) throw this.#window.damaged();
    return count;
  }

  *#unsigned(size: number): Parser<number> {
    return (yield* this.#window.take(size)).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  /** NULL reads as empty. */
  *#text(): Parser<Buffer> {
    return Buffer.from(yield* this.#window.take(Math.max(0, yield* this.int())));
  }

  *#skipTexts(count: number): Parser<void> {
    for (let index = 0; index < count; index++) yield* this.#window.skip(Math.max(0, yield* this.int()));
  }
}
