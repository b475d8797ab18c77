import type { Collector, WantedTable } from '../../model/application.ts';
import type {
  RecordSink,
  RedisKey,
  RedisSink,
  SourceFacts,
  TableHeader,
  TableSink,
} from '../../model/records.ts';
import { place, Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { SourceRecord } from '../source.ts';
import { Abort, badCell, severalCaptures, severalDatabases } from './refusals.ts';

/** What the sinks of one load share. */
export interface Intake {
  collector: Collector;
  /** The file that each table, or Redis, first came from. */
  claims: Map<string, string>;
  /** Names chosen among several databases: a SQL database or schema, a Redis number, or one of each. */
  databases: string[];
}

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Passes one file's records to the application, and keeps count. */
export class SourceSink implements RecordSink {
  readonly record: SourceRecord;
  /** The name of a store table that was met, with or without rows. */
  storeTable: string | undefined;
  readonly #intake: Intake;
  /** Those with wanted data. Only the first is loaded, since a second one ends the load. */
  readonly #databases = new Set<string>();

  constructor(record: SourceRecord, intake: Intake) {
    this.record = record;
    this.#intake = intake;
  }

  describe(facts: Partial<SourceFacts>): void {
    Object.assign(this.record, facts);
  }

  table(header: TableHeader): TableSink | undefined {
    const positionOf = (column: string) => header.columns.findIndex((name) => same(name, column));
    const wanted = this.#intake.collector.tables.find(
      ({ name, required }) => same(name, header.name) && required.every((column) => positionOf(column) >= 0),
    );
    const names = [...new Set([header.database, header.schema])].filter((name) => name !== undefined);
    const label = names.join('/');
    const chosen = this.#intake.databases.filter((name) => !/^\d+$/.test(name));
    if (!wanted || (names.length > 0 && !chosen.every((name) => [label, ...names].includes(name))))
      return undefined;
    if (wanted.isStore) this.storeTable = wanted.name;
    return this.#rowsOf(wanted, label, wanted.columns.map(positionOf));
  }

  #rowsOf(wanted: WantedTable, database: string, columns: number[]): TableSink {
    const { record } = this;
    const count = { table: wanted.name, rows: 0, complete: false };
    let [seen, taking] = [0, false];
    const begin = () => {
      taking = this.#admit(database);
      if (taking) this.#claim(wanted.name);
      if (wanted.isStore) record.store = 'rdb';
      else record.context.push(count);
    };
    const reject = (reason: () => Refusal) => {
      record.problem ??= reason().inFile(record.name).problem;
      if (wanted.isStore) record.rejected++;
    };
    return {
      columns,
      row: (row) => {
        if (seen++ === 0) begin();
        if (!taking) return;
        const column = wanted.take(row);
        if (column !== undefined) {
          reject(() =>
            badCell({ column: plain(column) }).at(place.row({ table: plain(wanted.name), row: seen })),
          );
          return;
        }
        count.rows++;
        if (wanted.isStore) record.loaded++;
      },
      reject: (reason) => {
        if (seen++ === 0) begin();
        reject(() => reason);
      },
      end: () => {
        count.complete = count.rows === seen;
        if (!wanted.isStore || (seen === 0 && record.store !== null)) return;
        record.store = 'rdb';
        record.storeComplete = count.complete;
      },
    };
  }

  redisKey(key: RedisKey): RedisSink | undefined {
    const { record } = this;
    const { collector, databases, claims } = this.#intake;
    // A server that loaded this file would drop whatever had expired when it was written.
    const isLive = (expiresAt: number | null) =>
      expiresAt === null || expiresAt >= (record.capturedAt?.time ?? 0);
    const database = String(key.database);
    const isChosen = databases.every((name) => name === database || !/^\d+$/.test(name));
    if (!isChosen || !isLive(key.expiresAt) || !collector.redis.wants(key) || !this.#admit(database)) {
      record.skipped++;
      return undefined;
    }
    if (record.store === null && !claims.has('Redis')) claims.set('Redis', record.name);
    record.store = 'redis';
    // Shards of one cluster share no key, so a repeated one means two captures.
    const sink = collector.redis.take(key) ?? this.#clash('Redis');
    return {
      field: (name, value, expiresAt) => {
        if (!isLive(expiresAt)) {
          record.skipped++;
          return;
        }
        sink.field?.(name, value, expiresAt);
        record.loaded++;
      },
    };
  }

  /** Call once the file is read, as far as it could be. */
  close(): void {
    if (this.#databases.size < 2) return;
    const choices = [...this.#databases].map(plain);
    throw new Abort(new Refusal({ ...severalDatabases({ names: choices }).problem, choices }));
  }

  #admit(database: string): boolean {
    return this.#databases.add(database).size === 1;
  }

  #claim(table: string): void {
    if (this.#intake.claims.has(table)) this.#clash(table);
    this.#intake.claims.set(table, this.record.name);
  }

  #clash(what: string): never {
    throw new Abort(
      severalCaptures({ other: plain(this.#intake.claims.get(what) ?? ''), what: plain(what) }),
    );
  }
}
