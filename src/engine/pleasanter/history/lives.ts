import type { Entry } from '../../model/entry.ts';
import { itemOf, type Base } from '../simulator/base.ts';
import type { Item } from '../simulator/item.ts';
import { ticketKey } from '../simulator/pipeline/tickets.ts';
import type { Removal, SessionStore, Witness } from '../simulator/store.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Ledger } from './ledger.ts';
import { newSession, type Life, type Session, type Visit } from './records.ts';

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
  ...lifeOf(itemOf(study, entry), session, undefined, writtenAt(study, entry) ?? 0),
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
  return rows.flatMap((row) =>
    ledger.sessions.has(row.name) ? [] : newSession(row.name, '', false, writtenAt(study, row) ?? 0),
  );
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
  const rowsOf = (owner: string) =>
    replica.entries({ owner, store: 'rdb', where: 'e.time < ?', params: [start] });
  return {
    owners: () => older,
    items: (owner, store) =>
      store === 'rdb' && older.has(owner) ? Array.from(rowsOf(owner), (row) => itemOf(study, row)) : [],
  };
}

/** Each write of these holds a new clock reading, and is the same value for all that. Their text is not kept. */
const isStamp = (key: string) => key === 'LastAccessTime' || key === 'StartTime' || key === ticketKey;

interface Watched {
  ledger: Ledger;
  store: SessionStore;
  note(kind: 'clean-up'): void;
}

/** Hears what the simulated store does, and notes it in the ledger. */
export class Lives implements Witness {
  /** The request that is running, and its time. */
  visit: Visit | undefined;
  time = 0;
  /** The value that was written last. */
  latest: Life | undefined;
  readonly #stage: Watched;

  constructor(stage: Watched) {
    this.#stage = stage;
  }

  /** An item that no request wrote is one of the capture. */
  of(item: Item): Life {
    if (item.life) return item.life as Life;
    const life = this.#born(item, undefined, item.updatedTime ?? this.time);
    life.entry = (item as Partial<Entry>).id;
    return life;
  }

  /** A view that is used and not written. */
  unsaved(item: Item): Life {
    const life = lifeOf(item, this.visit?.session, this.visit, this.time);
    life.holder = 'nobody';
    return life;
  }

  wrote(item: Item, replaced: Item | undefined): void {
    const old = replaced && this.of(replaced);
    if (old?.key === item.key && old.page === item.page && old.value === item.value) {
      old.written = this.time;
      item.life = this.latest = old;
      return;
    }
    this.latest = this.#born(item, this.visit, this.time);
    if (!old) return;
    old.end = { why: 'overwritten', time: this.time, visit: this.visit };
    old.next = this.latest;
  }

  lost(items: Item[], why: Removal | 'store-lost'): void {
    if (why === 'cleaned-up') this.#stage.note('clean-up');
    const byRequest = why === 'consumed' || why === 'removed' || why === 'abandoned';
    const time =
      why === 'timed-out' ? this.#stage.store.study.clock.toDatabase(items[0]?.expiresAt ?? 0) : this.time;
    const ending = { why, time, visit: byRequest ? this.visit : undefined };
    for (const item of items) this.of(item).end = ending;
  }

  moved(items: Item[]): void {
    for (const { life, owner } of items) if (life) Object.assign(life, { owner, written: this.time });
  }

  #born(item: Item, visit: Visit | undefined, time: number): Life {
    const isTold = !isStamp(item.key);
    const life = lifeOf(item, this.#stage.ledger.sessions.get(item.owner), isTold ? visit : undefined, time);
    if (!isTold) life.value = '';
    this.#stage.ledger.lives.push(life);
    return (item.life = life);
  }
}
