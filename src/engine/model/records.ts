import type { Appearance } from './appearance.ts';
import type { Message } from './message.ts';
import type { Recording } from './recording.ts';
import type { Refusal } from './refusal.ts';

/**
 * One table row as UTF-8 bytes with all quoting and escapes undone. Cell `i` is the `i`th column that the
 * sink asked for, and spans `starts[i]` to `ends[i]`; a start of -1 is NULL. Readers reuse the row and its
 * bytes, so a sink copies what it keeps.
 */
export interface Row {
  bytes: Buffer;
  starts: Int32Array;
  ends: Int32Array;
  /** Whether the export that wrote the file cut this row's value short. */
  cut?: boolean;
  /** Set by a reader that has found all of it to be UTF-8. */
  isText?: boolean;
}

/** What a wanted table looks like, by which a result that names no table is recognised. */
export interface TableShape {
  /** Names are matched without regard to case. */
  name: string;
  /** Whether a table of another name is this one too, if it has the required columns. */
  anyName?: boolean;
  /** The tables of one application share this. */
  family?: string;
  /** Whether its rows become entries; other tables are context. */
  isStore?: boolean;
  /** The allow-list: no other column is decoded. */
  columns: readonly string[];
  /** Without these it is another program's table of the same name. */
  required: readonly string[];
  /** Set for a log, which grows without end: only its last days are taken, by this column. */
  timeColumn?: string;
  /** All its columns as defined, for a file that names none. */
  order?: readonly string[];
  /** By column, the other headings under which exports write it. */
  aliases?: Readonly<Record<string, readonly string[]>>;
  /** Without it, a table is not looked for in query results. */
  appearance?: Appearance;
}

export interface TableHeader {
  /** The database, where the file names one. */
  database?: string;
  schema?: string;
  name: string;
  columns: string[];
  /** The columns whose type is a number that JSON holds exactly, where the file tells types. */
  numeric?: string[];
}

export interface TableSink {
  /** Positions in the header's columns, in the order wanted. -1 gives NULL. Other cells stay undecoded. */
  columns: number[];
  row(row: Row): void;
  /** A row that could not be split into the table's columns. Reading goes on. */
  reject(reason: Refusal): void;
  /** Called only when the table was read to its end, even if it has no rows. */
  end(): void;
}

export interface RedisKey {
  database: number;
  name: Buffer;
  type: 'string' | 'hash' | 'list' | 'set' | 'zset' | 'stream' | 'module';
  /** Unix milliseconds. */
  expiresAt: number | null;
}

/** A string's value or a hash's fields; other types are only skipped. Buffers last for the call alone. */
export interface RedisSink {
  value?(value: Buffer): void;
  field?(name: Buffer, value: Buffer, expiresAt: number | null): void;
}

/** A clock reading in milliseconds. A `local` one is wall time in an unnamed zone, counted as if it were UTC. */
export interface Reading {
  clock: 'utc' | 'local';
  time: number;
}

export type Dbms = 'PostgreSQL' | 'MySQL' | 'SQLServer';

/** What a file says about itself. */
export interface SourceFacts {
  /** For example `pg_dump-custom`. */
  format: string;
  /** For example `gzip`. */
  compression: string;
  dbms: Dbms;
  serverVersion: string;
  capturedAt: Reading;
  /** Whether it shows only some of the store's keys, and need not tell when they expire. */
  excerpt?: boolean;
  /** Whether it was read from a running server. */
  live?: boolean;
  /** The schema that the store's table was found in; the database or its number, where there is no schema. */
  schema?: string;
  /** How many minutes the server's clock is ahead of UTC. */
  utcOffset?: number;
  /** Where the request log's coverage begins, if older rows were left unread. */
  logsFrom?: Reading;
}

/** Receives what a reader finds. Answering `undefined` makes the reader skip that part undecoded. */
export interface RecordSink {
  shapes: readonly TableShape[];
  /** Called as soon as each fact is known, so that it survives a cut later in the file. */
  describe(facts: Partial<SourceFacts>): void;
  /** Called once for each table, before its rows. */
  table(header: TableHeader): TableSink | undefined;
  redisKey(key: RedisKey): RedisSink | undefined;
  /** Damage that does not stop the reading. It is kept with the source, and shown. */
  notice(message: Message): void;
  /** Asked of a table whose export does not show that it has every row: whether the user says that it has. */
  isWhole?(table: string): boolean;
  /** What is kept of a HAR file or a log, which has `count` requests or lines. `secret` is a digest of what was not kept. */
  recording?(recording: Recording, count: number, secret?: string): void;
  /** Changes to settings that are kept in a table, as a JSON Patch. They override the file of that name, such as `Session`. */
  settings?(name: string, json: string): void;
}
