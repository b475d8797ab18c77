import type { WantedRedisKeys, WantedTable } from '../../model/application.ts';
import type { Message } from '../../model/message.ts';
import type { Recording } from '../../model/recording.ts';
import type {
  RecordSink,
  RedisKey,
  RedisSink,
  Row,
  SourceFacts,
  TableHeader,
  TableShape,
  TableSink,
} from '../../model/records.ts';
import { place, Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { SourceRecord } from '../source.ts';
import type { Applicants } from './applicants.ts';
import { holdsText } from './cells.ts';
import { addNotice } from './notices.ts';
import {
  Abort,
  badCell,
  besideSnapshot,
  notUtf8,
  repeatedTable,
  severalCaptures,
  severalDatabases,
} from './refusals.ts';
import { settingsRows } from './settings-table.ts';

/** What the sinks of one load share. */
export interface Intake {
  applicants: Applicants;
  /** The file that each table, or Redis, first came from. */
  claims: Map<string, string>;
  /** Names chosen among several databases: a SQL database or schema, a Redis number, or one of each. */
  databases: string[];
  whole: string[];
}

const SNAPSHOT = 'dump.rdb';

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Gives the row to the application, or tells why it must be rejected. Null if it is another program's. */
function take(wanted: WantedTable, row: Row): Refusal | null | undefined {
  if (!row.isText && !holdsText(row)) return notUtf8();
  try {
    const column = wanted.take(row);
    return typeof column === 'string' ? badCell({ column: plain(column) }) : column;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Passes one file's records to the application, and keeps count. */
export class SourceSink implements RecordSink {
  readonly record: SourceRecord;
  readonly shapes: TableShape[];
  /** The settings documents that it keeps in a table, by name. */
  readonly documents = new Map<string, string>();
  /** A store table that was met, with or without rows. */
  storeTable: WantedTable | undefined;
  recorded: Recording | undefined;
  secret: string | undefined;
  readonly #intake: Intake;
  /** Those with wanted data. Only the first is loaded, since a second one ends the load. */
  readonly #claimed = new Set<string>();
  readonly #databases = new Set<string>();
  #contextRejected = 0;

  constructor(record: SourceRecord, intake: Intake) {
    this.record = record;
    this.shapes = intake.applicants.tables;
    this.#intake = intake;
  }

  notice(message: Message): void {
    addNotice(this.record.notices, message);
  }

  isWhole(table: string): boolean {
    if (this.#intake.whole.some((name) => same(name, table))) return true;
    (this.record.doubted ??= []).push(table);
    return false;
  }

  settings(name: string, json: string): void {
    this.documents.set(name, json);
  }

  recording(recording: Recording, count: number, secret?: string): void {
    this.recorded = recording;
    this.secret = secret;
    this.record.loaded = recording.kind === 'har' ? recording.visits.length : recording.events.length;
    this.record.skipped = count - this.record.loaded;
  }

  describe(facts: Partial<SourceFacts>): void {
    Object.assign(this.record, facts);
    const snapshot = this.#intake.claims.get(SNAPSHOT);
    if (facts.format === 'redis-aof' && !this.record.named && snapshot !== undefined)
      throw besideSnapshot({ other: plain(snapshot) });
  }

  table(header: TableHeader): TableSink | undefined {
    const { tables } = this.#intake.applicants;
    const has = (column: string) => header.columns.some((name) => same(name, column));
    const wanted =
      tables.find(({ anyName, required }) => anyName && required.every(has)) ??
      tables.find(({ name }) => same(name, header.name));
    const present = header.columns.length > 0 ? header.columns : (wanted?.order ?? []);
    const positionOf = (column: string) => {
      const headings = [column, ...(wanted?.aliases?.[column] ?? [])];
      return present.findIndex((name) => headings.some((heading) => same(name, heading)));
    };
    const names = [...new Set([header.database, header.schema])].filter((name) => name !== undefined);
    const label = names.join('/');
    const chosen = this.#intake.databases.filter((name) => !/^\d+$/.test(name));
    if (names.length > 0 && !chosen.every((name) => [label, ...names].includes(name))) return undefined;
    if (!wanted) return settingsRows(header, this.settings.bind(this));
    if (!wanted.required.every((column) => positionOf(column) >= 0)) return undefined;
    if (wanted.isStore) this.storeTable = wanted;
    return this.#rowsOf(wanted, label, names.at(-1), wanted.columns.map(positionOf));
  }

  #rowsOf(wanted: WantedTable, database: string, schema: string | undefined, columns: number[]): TableSink {
    const { record } = this;
    const count = { table: wanted.name, rows: 0, complete: false };
    let [seen, taking] = [0, false];
    const begin = () => {
      taking = this.#admit(database);
      if (taking) this.#claim(wanted.name);
      if (taking) wanted.begin?.(columns.map((position) => position >= 0));
      if (taking && wanted.isStore) this.#intake.applicants.choose(wanted.family);
      if (taking && wanted.isStore && schema !== undefined) record.schema = schema;
      if (wanted.isStore) record.store = 'rdb';
      else record.context.push(count);
    };
    const reject = (reason: () => Refusal) => {
      record.problem ??= reason().inFile(record.name).problem;
      if (wanted.isStore) record.rejected++;
      else this.#contextRejected++;
    };
    return {
      columns,
      row: (row) => {
        if (seen++ === 0) begin();
        if (!taking) return;
        const reason = take(wanted, row);
        if (reason) {
          reject(() => reason.at(place.row({ table: plain(wanted.name), row: seen })));
          return;
        }
        count.rows++;
        if (wanted.isStore) record[reason === null ? 'skipped' : 'loaded']++;
      },
      reject: (reason) => {
        if (seen++ === 0) begin();
        reject(() => reason);
      },
      end: () => {
        count.complete = count.rows === seen;
        if (!wanted.isStore || (seen === 0 && record.store !== null)) return;
        record.store = 'rdb';
        if (schema !== undefined) record.schema ??= schema;
        record.storeComplete = count.complete;
      },
    };
  }

  redisKey(key: RedisKey): RedisSink | undefined {
    const { record } = this;
    const { applicants, databases } = this.#intake;
    // A server that loaded this file would drop whatever had expired when it was written.
    const isLive = (expiresAt: number | null) =>
      expiresAt === null || expiresAt >= (record.capturedAt?.time ?? 0);
    const database = String(key.database);
    const isChosen = databases.every((name) => name === database || !/^\d+$/.test(name));
    const wanting = isChosen && isLive(key.expiresAt) ? applicants.redisFor(key) : undefined;
    if (!wanting) {
      record.skipped++;
      return undefined;
    }
    const named = { ...key, name: Buffer.from(key.name) };
    const waiting: Parameters<Required<RedisSink>['field']>[] = [];
    let sink: RedisSink | undefined;
    const admits = (field: Buffer | null, value: Buffer) =>
      wanting.keys.recognises(named, field, value) &&
      (wanting.keys.everyDatabase === true || this.#admit(database));
    return {
      value: (value) => {
        const taken = admits(null, value) ? this.#takeKey(named, wanting) : undefined;
        taken?.value?.(value);
        record[taken ? 'loaded' : 'skipped']++;
      },
      field: (name, value, expiresAt) => {
        if (!sink && isLive(expiresAt) && admits(name, value)) {
          sink = this.#takeKey(named, wanting);
          for (const field of waiting) sink.field?.(...field);
          record.loaded += waiting.length;
          record.skipped -= waiting.length;
        }
        if (sink && isLive(expiresAt)) {
          sink.field?.(name, value, expiresAt);
          record.loaded++;
          return;
        }
        if (isLive(expiresAt)) waiting.push([Buffer.from(name), Buffer.from(value), expiresAt]);
        record.skipped++;
      },
    };
  }

  #takeKey(key: RedisKey, { id, keys }: { id: string; keys: WantedRedisKeys }): RedisSink {
    const { applicants, claims } = this.#intake;
    applicants.choose(id);
    if (!claims.has('Redis')) claims.set('Redis', this.record.name);
    if (this.record.format === 'redis-rdb') claims.set(SNAPSHOT, this.record.name);
    this.record.store = 'redis';
    this.record.schema = String(key.database);
    // Shards of one cluster share no key, so a repeated one means two captures.
    return keys.take(key) ?? this.#clash('Redis');
  }

  /** Call once the file is read, as far as it could be. */
  close(): void {
    if (this.record.store === null) this.record.rejected = this.#contextRejected;
    if (this.#databases.size < 2) return;
    const choices = [...this.#databases].map(plain);
    throw new Abort(new Refusal({ ...severalDatabases({ names: choices }).problem, choices }));
  }

  #admit(database: string): boolean {
    return this.#databases.add(database).size === 1;
  }

  #claim(table: string): void {
    if (this.#claimed.has(table)) throw new Abort(repeatedTable({ table: plain(table) }));
    if (this.#intake.claims.has(table)) this.#clash(table);
    this.#claimed.add(table);
    this.#intake.claims.set(table, this.record.name);
  }

  #clash(what: string): never {
    throw new Abort(
      severalCaptures({ other: plain(this.#intake.claims.get(what) ?? ''), what: plain(what) }),
    );
  }
}
