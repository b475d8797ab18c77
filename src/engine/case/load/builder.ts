import { createHash, randomBytes } from 'node:crypto';
import type { Facts, Store } from '../../model/entry.ts';
import { entryIndexes, nameIndexes, storeCode } from '../schema.ts';
import type { Writer } from '../writer.ts';
import { withAliases, type Named } from './aliases.ts';
import { RowWriter, type Target } from './batch.ts';
import { Interner } from './interner.ts';
import { OwnerTotals } from './owner-totals.ts';
import { PrimaryKeys } from './primary-keys.ts';
import { repeatedKey } from './refusals.ts';
import { Totals } from './totals.ts';

/** An entry on its way in. One object serves every row. Names are ids from the builder's interners. */
export interface EntryDraft extends Facts {
  store: Store;
  owner: number;
  key: number;
  page: number;
  /** When it was last written, in the RDB; when it expires, in Redis. */
  time: number | null;
  readOnce: number | null;
  userArea: number | null;
  creator: number | null;
  updator: number | null;
  created: number | null;
}

export const blankDraft = (store: Store): EntryDraft => ({
  store,
  owner: 0,
  key: 0,
  page: 0,
  time: null,
  marks: 0,
  moment: null,
  details: null,
  readOnce: null,
  userArea: null,
  creator: null,
  updator: null,
  created: null,
});

export interface Naming {
  /** Gives one and the same object for all owners of a kind. */
  owner(name: string, id: number): Named & { kind: string };
  userOf(owner: number, kind: string): number | null;
  key(name: string, id: number): Named & { kind: string; siteId: number | null; details: object | null };
  page(name: string): Named & { siteId: number | null };
}

const [entries, bytes] = [0, 1];

/** Takes entries and context rows, and gathers the totals that spare the rules a scan. */
export class CaseBuilder {
  readonly owners = new Interner();
  readonly keys = new Interner();
  readonly pages = new Interner();
  readonly ownerTotals = new OwnerTotals();
  entryCount = 0;
  /** Keys the aliases of a case that has nothing but recordings. */
  lastResort: string | undefined;
  readonly #rowKeys = new PrimaryKeys();
  readonly #keyTotals = new Totals(2);
  readonly #pageTotals = new Totals(1);
  readonly #writer: Pick<Writer, 'insert' | 'run'>;
  readonly #tables: RowWriter[] = [];
  readonly #entries: RowWriter;

  constructor(writer: Pick<Writer, 'insert' | 'run'>) {
    this.#writer = writer;
    this.pages.internText('');
    this.#entries = this.table(
      'entries',
      'store owner key page time size marks moment read_once user_area creator updator created details value',
    );
  }

  /** `columns` are separated by spaces, in the order in which cells will be written. */
  table(table: string, columns: string, distinct?: Target['distinct']): RowWriter {
    const rows = new RowWriter({ table, columns: columns.split(' '), distinct }, (batch) => {
      this.#writer.insert(batch);
    });
    this.#tables.push(rows);
    return rows;
  }

  /** Refuses a row whose primary key the case holds already. */
  claimRow(owner: number, key: number, page: number): void {
    if (!this.#rowKeys.add(owner, key, page)) throw repeatedKey();
  }

  addEntry(draft: EntryDraft, value: Buffer, start: number, end: number): void {
    if (draft.store === 'rdb') this.claimRow(draft.owner, draft.key, draft.page);
    this.addPart(draft, value, start, end, end - start);
  }

  /** Adds a part of a stored row or key. `size` is what it takes in the store, which holds it in another form. */
  addPart(draft: EntryDraft, value: Buffer, start: number, end: number, size: number): void {
    const { owner, key, page, time } = draft;
    this.entryCount++;
    this.ownerTotals.count(owner, draft.store, size, time);
    this.#keyTotals.add(key, entries, 1);
    this.#keyTotals.add(key, bytes, size);
    this.#pageTotals.add(page, entries, 1);

    const row = this.#entries
      .number(storeCode[draft.store])
      .number(owner)
      .number(key)
      .number(page)
      .number(time);
    row.number(size).number(draft.marks).number(draft.moment).number(draft.readOnce).number(draft.userArea);
    row.number(draft.creator).number(draft.updator).number(draft.created).json(draft.details);
    row.bytes(value, start, end).endRow();
  }

  /** Runs SQL on the rows written so far. */
  amend(sql: string): void {
    this.flush();
    this.#writer.run(sql);
  }

  /** Writes the names, while the other thread indexes the entries. `secret` keys the aliases if no owner can. */
  finish(naming: Naming, secret?: string): void {
    this.flush();
    this.#writer.run(entryIndexes);
    this.#writeOwners(naming, secret);
    const keys = this.table('keys', 'id name kind alias site_id details entries bytes');
    withAliases(
      this.keys,
      (name, id) => naming.key(name, id),
      (id, alias, { kind, siteId, details }) => {
        this.keys.copy(id, keys.number(id)).text(kind).text(alias).number(siteId).json(details);
        keys.number(this.#keyTotals.get(id, entries)).number(this.#keyTotals.get(id, bytes)).endRow();
      },
    );
    const pages = this.table('pages', 'id name alias site_id entries');
    withAliases(
      this.pages,
      (name) => naming.page(name),
      (id, alias, { siteId }) => {
        this.pages.copy(id, pages.number(id)).text(alias).number(siteId);
        pages.number(this.#pageTotals.get(id, entries)).endRow();
      },
    );
    this.flush();
    this.#writer.run(nameIndexes);
  }

  flush(): void {
    for (const table of this.#tables) table.flush();
  }

  #writeOwners(naming: Naming, secret: string | undefined): void {
    const owners = this.table('owners', 'id name kind alias user_id traits entries bytes latest expires');
    const firstOfEachKind: string[] = [];
    withAliases(
      this.owners,
      (name, id) => naming.owner(name, id),
      (id, alias, { kind }) => {
        if (alias?.endsWith('-1')) firstOfEachKind.push(this.owners.text(id));
        this.owners.copy(id, owners.number(id)).text(kind).text(alias);
        this.ownerTotals.write(id, owners.number(naming.userOf(id, kind))).endRow();
      },
    );
    // Secrets of the case make the key of its digest aliases: unknown outside, yet the same at every load.
    const seed =
      firstOfEachKind.length > 0
        ? firstOfEachKind.sort().join()
        : (secret ?? this.lastResort ?? randomBytes(16));
    this.about('aliasKey', createHash('sha256').update(seed).digest('hex'));
  }

  about(name: string, value: string): void {
    this.table('about', 'name value').text(name).text(value).endRow();
  }
}
