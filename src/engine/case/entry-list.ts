import type { Entry } from '../model/entry.ts';
import type { EntrySort } from '../model/entry-filter.ts';
import { conditionsOf, joined, type Condition, type ResolvedFilter } from './entry-conditions.ts';
import type { Replica } from './replica.ts';
import { storeCode } from './schema.ts';

/** Up to this many matches it is quicker to fetch and sort them than to walk a sort index. */
const fewEntries = 20_000;
const sliceRows = 25_000;
const searchMilliseconds = 40;

const sortColumns: Record<EntrySort['by'], string[]> = {
  time: ['e.store', 'e.time', 'e.key', 'e.page', 'e.owner', 'e.size', 'e.id'],
  size: ['e.size', 'e.key', 'e.page', 'e.owner', 'e.store', 'e.time', 'e.id'],
  owner: ['o.name', 'o.id', 'e.id'],
  key: ['k.name', 'k.id', 'e.page', 'e.id'],
};

/** SQLite's own plan sorts a million rows to show fifty, so each order names the index that gives it. */
const walks: Record<EntrySort['by'], string> = {
  time: 'entries e INDEXED BY entries_by_time',
  size: 'entries e INDEXED BY entries_by_size',
  owner:
    'owners o INDEXED BY owners_by_name CROSS JOIN entries e INDEXED BY entries_by_owner ON e.owner = o.id',
  key: 'keys k INDEXED BY keys_by_name CROSS JOIN entries e INDEXED BY entries_by_key ON e.key = k.id',
};

const nameJoins: Partial<Record<EntrySort['by'], string>> = {
  owner: 'CROSS JOIN owners o ON o.id = e.owner',
  key: 'CROSS JOIN keys k ON k.id = e.key',
};

const lastId = (replica: Replica) => replica.number('SELECT max(id) FROM entries') ?? 0;

/** The condition whose index leads to few entries, if there is one. */
const narrowest = (conditions: Condition[]) =>
  conditions
    .filter((condition) => condition.lookup && (condition.matches ?? Infinity) <= fewEntries)
    .toSorted((a, b) => (a.matches ?? 0) - (b.matches ?? 0))[0];

/** The entries that match one filter, a page at a time. A replica serves one list at a time. */
export class EntryList {
  total = 0;
  readonly #replica: Replica;
  readonly #conditions: Condition[];
  readonly #lastId: number;
  /** Whether matches are gathered in the table `hits`, as they are when few or found by searching. */
  readonly #gathered: boolean;
  #searchedTo: number;

  constructor(replica: Replica, filter: ResolvedFilter) {
    this.#replica = replica;
    this.#conditions = conditionsOf(replica, filter);
    this.#searchedTo = this.#lastId = lastId(replica);
    const lead = narrowest(this.#conditions);
    this.#gathered = lead !== undefined || Boolean(filter.search);
    replica.db.exec(`DROP TABLE IF EXISTS temp.hits;
      CREATE TEMP TABLE hits (id INTEGER PRIMARY KEY, store, time, key, page, owner, size)`);
    if (lead) this.#gather(joined(this.#conditions, lead));
    else if (filter.search) this.#searchedTo = 0;
    else this.total = this.#count();
  }

  get scanned(): number {
    return this.#searchedTo >= this.#lastId ? 1 : this.#searchedTo / this.#lastId;
  }

  /** Each call takes an unfinished search a little further. */
  page(sort: EntrySort, offset: number, limit: number): Entry[] {
    this.#search();
    const order = sortColumns[sort.by].map((column) => (sort.descending ? `${column} DESC` : column)).join();
    const { sql, params } = this.#gathered
      ? joined([])
      : sort.by === 'time'
        ? this.#alongTime()
        : joined(this.#conditions);
    const from = this.#gathered ? `hits e ${nameJoins[sort.by] ?? ''}` : walks[sort.by];
    return this.#replica
      .column<number>(
        `SELECT e.id FROM ${from} WHERE ${sql} ORDER BY ${order} LIMIT ? OFFSET ?`,
        ...params,
        limit,
        offset,
      )
      .flatMap((id) => this.#replica.entry(id) ?? []);
  }

  #count(): number {
    const [first, second] = this.#conditions;
    if (!first) return this.#lastId;
    if (!second && first.matches !== undefined) return first.matches;
    const { sql, params } = this.#alongTime();
    return this.#replica.number(`SELECT count(*) FROM ${walks.time} WHERE ${sql}`, ...params) ?? 0;
  }

  /** In a case of one store, an age is a stretch of the index of times, and the rest need not be walked. */
  #alongTime(): Condition {
    const [store, other] = (['rdb', 'redis'] as const).filter((each) =>
      this.#replica.number(`SELECT 1 FROM ${walks.time} WHERE e.store = ?`, storeCode[each]),
    );
    return joined(this.#conditions.map((each) => (store && !other && each.inStore?.(store)) || each));
  }

  #search(): void {
    const deadline = performance.now() + searchMilliseconds;
    while (this.scanned < 1 && performance.now() < deadline) {
      this.#gather(joined([slice(this.#searchedTo), ...this.#conditions]));
      this.#searchedTo += sliceRows;
    }
  }

  #gather({ sql, params }: Condition): void {
    const select = `SELECT e.id, e.store, e.time, e.key, e.page, e.owner, e.size FROM entries e WHERE ${sql}`;
    this.total += this.#replica.db.prepare(`INSERT INTO hits ${select}`).run(...params).changes;
  }
}

const slice = (after: number): Condition => ({
  sql: 'e.id > ? AND e.id <= ?',
  params: [after, after + sliceRows],
});

/** Up to `limit` matches after id `after`, in stored order, and the id to go on from. Needs no sort index. */
export function entriesAfter(replica: Replica, conditions: Condition[], after: number, limit: number) {
  const { sql, params } = joined([slice(after), ...conditions]);
  const entries = [...replica.entries({ where: sql, params, orderBy: 'e.id', limit })];
  const reached = entries[limit - 1]?.id ?? after + sliceRows;
  return { entries, next: reached < lastId(replica) ? reached : null };
}
