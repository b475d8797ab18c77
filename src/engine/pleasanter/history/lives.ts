import type { Entry } from '../../model/entry.ts';
import type { Base } from '../simulator/base.ts';
import type { Item } from '../simulator/item.ts';
import { ticketKey } from '../simulator/pipeline/tickets.ts';
import type { Removal, SessionStore, Witness } from '../simulator/store.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Ledger } from './ledger.ts';
import type { Ending, Life, Session, Visit } from './records.ts';

/** In Redis this is the last write to the whole hash. */
export function writtenAt(
  { clock }: PleasanterStudy,
  entry: Pick<Entry, 'updatedTime' | 'expiresAt'>,
): number | null {
  const instant = entry.updatedTime === null ? clock.lastWrite(entry) : null;
  return instant === null ? entry.updatedTime : clock.toDatabase(instant);
}

function lifeOf(item: Item, session: Session | undefined, visit: Visit | undefined, time: number): Life {
  const { store, owner, key, page, value } = item;
  return {
    store,
    holder: owner.startsWith('@') ? 'user' : 'browser',
    owner,
    session,
    key,
    page,
    value,
    readOnce: item.readOnce ?? false,
    visit,
    since: time,
    created: item.createdTime ?? time,
    written: time,
    end: undefined,
    next: undefined,
    entry: undefined,
  };
}

/** A captured value, of which the log tells nothing. */
export const capturedLife = (study: PleasanterStudy, entry: Entry, session: Session | undefined): Life => ({
  ...lifeOf(
    { ...entry, value: study.replica.value(entry.id) },
    session,
    undefined,
    writtenAt(study, entry) ?? 0,
  ),
  entry: entry.id,
});

/** The newest of the person's browsers that are known from the capture alone, and the one named if it is such. */
export function unloggedSessions(
  ledger: Ledger,
  userId: number | null,
  owner: string | undefined,
): Session[] {
  const { study } = ledger.plan;
  const columns = 'name, iif(expires, NULL, latest) AS updatedTime, expires AS expiresAt';
  const rows = study.replica.rows<{ name: string; updatedTime: number | null; expiresAt: number | null }>(
    `SELECT * FROM (SELECT ${columns} FROM owners WHERE user_id = ? AND kind = 'browser' AND entries > 0
       ORDER BY latest DESC LIMIT 500) UNION SELECT ${columns} FROM owners WHERE name = ?`,
    userId,
    owner ?? null,
  );
  return rows.flatMap((row) => {
    const last = writtenAt(study, row) ?? 0;
    const session = { owner: row.name, browser: undefined, node: '', inMemory: false, first: last, last };
    return ledger.sessions.has(row.name) ? [] : session;
  });
}

/** What the store held before the replay's first request is unknown, but for the captured rows that are that old. */
export function olderBase(study: PleasanterStudy, start: number): Base {
  const { replica } = study;
  const older = new Set(
    replica.column<string>(
      `SELECT name FROM owners o WHERE entries > 0 AND (kind IN ('user', 'lock') OR latest NOT NULL
         AND EXISTS (SELECT 1 FROM requests WHERE owner = o.id AND time >= ?))
         AND EXISTS (SELECT 1 FROM entries WHERE owner = o.id AND time < ?)`,
      start,
      start,
    ),
  );
  return {
    owners: () => older,
    items: (owner, store) =>
      store === 'rdb' && older.has(owner)
        ? [...replica.entries({ owner, store, where: 'e.time < ?', params: [start] })].map((entry) => ({
            ...entry,
            value: replica.value(entry.id),
          }))
        : [],
  };
}

/** Each write of these holds a new clock reading, and is the same value for all that. Their text is not kept. */
const isStamp = (key: string) => key === 'LastAccessTime' || key === 'StartTime' || key === ticketKey;

/** Hears what the simulated store does, and notes it in the ledger. */
export class Lives implements Witness {
  /** The request that is running, and its time. */
  visit: Visit | undefined;
  time = 0;
  /** The value that was written last. */
  latest: Life | undefined;
  onCleanUp = (): void => undefined;
  readonly #ledger: Ledger;
  readonly #store: SessionStore;
  /** A request holds on to what its own Get consumed, or its own clean-up deleted. */
  readonly #justEnded = new WeakMap<Item, Life>();
  readonly #living = new Map<string, Life[]>();

  constructor(ledger: Ledger, store: SessionStore) {
    this.#ledger = ledger;
    this.#store = store;
  }

  of(item: Item): Life {
    const { store, key, page, readOnce } = item;
    const isIt = (life: Life) =>
      life.key === key && life.page === page && life.store === store && life.readOnce === !!readOnce;
    const known = this.#living.get(item.owner)?.find(isIt) ?? this.#justEnded.get(item);
    if (known) return known;
    const life = this.#born(item, undefined, item.updatedTime ?? this.time);
    life.entry = (item as Partial<Entry>).id;
    return life;
  }

  /** A view that is used and not written. */
  unsaved(item: Item): Life {
    return { ...lifeOf(item, this.visit?.session, this.visit, this.time), holder: 'nobody' };
  }

  wrote(item: Item, replaced: Item | undefined): void {
    const old = replaced && this.of(replaced);
    if (old?.key === item.key && old.page === item.page && (old.value === item.value || isStamp(item.key))) {
      old.written = this.time;
      this.latest = old;
      return;
    }
    if (old) this.#end(old, { why: 'overwritten', time: this.time, visit: this.visit });
    this.latest = this.#born(item, this.visit, this.time);
    if (old) old.next = this.latest;
  }

  lost(items: Item[], why: Removal | 'store-lost'): void {
    if (why === 'cleaned-up') this.onCleanUp();
    const byRequest = why === 'consumed' || why === 'removed' || why === 'abandoned';
    const ending = { why, time: this.time, visit: byRequest ? this.visit : undefined };
    for (const item of items) {
      const time = why === 'timed-out' ? this.#store.study.clock.toDatabase(item.expiresAt ?? 0) : undefined;
      const life = this.of(item);
      this.#end(life, time === undefined ? ending : { why, time });
      if (item.owner === this.visit?.session.owner) this.#justEnded.set(item, life);
    }
  }

  moved(from: string, to: string): void {
    const lives = this.#living.get(from) ?? [];
    for (const life of lives) [life.owner, life.written] = [to, this.time];
    this.#living.delete(from);
    this.#living.set(to, lives);
  }

  #born(item: Item, visit: Visit | undefined, time: number): Life {
    const life = lifeOf(item, this.#ledger.sessions.get(item.owner), visit, time);
    if (isStamp(item.key)) [life.value, life.visit] = ['', undefined];
    this.#ledger.lives.push(life);
    const others = this.#living.get(item.owner);
    if (others) others.push(life);
    else this.#living.set(item.owner, [life]);
    return life;
  }

  #end(life: Life, ending: Ending): void {
    life.end = ending;
    const others = this.#living.get(life.owner) ?? [];
    others.splice(others.indexOf(life), 1);
    if (others.length === 0) this.#living.delete(life.owner);
  }
}
