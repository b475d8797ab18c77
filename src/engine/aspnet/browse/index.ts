import type { Entry } from '../../model/entry.ts';
import {
  sessionStates,
  type ItemView,
  type SessionBrowser,
  type SessionDetail,
  type SessionPage,
  type SessionQuery,
  type SessionRecord,
  type SessionState,
} from '../../model/sessions.ts';
import { plain, secret } from '../../model/tagged.ts';
import { isCalendarTime, wallIso } from '../../model/wall-time.ts';
import type { SessionCapture } from '../capture.ts';
import { storageOf, summaryOf } from '../describe.ts';
import { detailsOf, itemKindOf } from '../facts.ts';
import { lockOf } from '../locks.ts';
import { stringHash } from '../partition.ts';
import { damageText, largestItems, ownedBy, sessions, stateSql, type Session } from '../sessions.ts';
import { DecodedItem } from './item-view.ts';

const batchSize = 2000;
const listedItems = 200;
const orders = { size: 'size DESC', expires: 'expires DESC' };

const iso = (time: number | null) =>
  time !== null && isCalendarTime(time) ? plain(`${wallIso(time)}Z`) : null;

export class Browser implements SessionBrowser {
  readonly #study: SessionCapture;
  #counts: SessionPage['counts'] | undefined;
  #latest: { entry: number; view: ItemView | null } | undefined;

  constructor(study: SessionCapture) {
    this.#study = study;
  }

  kindOf(entry: Entry): string {
    return itemKindOf(entry.marks, detailsOf(entry).encoding);
  }

  count(): number {
    return this.#study.replica.number('SELECT count(*) FROM asp_sessions') ?? 0;
  }

  list(after: number, owner: string | undefined): ReturnType<SessionBrowser['list']> {
    const [named, ...params] = ownedBy(owner);
    const clauses = `WHERE s.id > ? AND ${named} ORDER BY s.id LIMIT ${String(batchSize)}`;
    const batch = sessions(this.#study.replica, clauses, after, ...params);
    return {
      sessions: batch.map((session) => this.#record(session)),
      next: batch.length < batchSize ? null : (batch.at(-1)?.id ?? null),
    };
  }

  page({ state, owner, order, offset, limit }: SessionQuery): SessionPage {
    const { replica } = this.#study;
    const [named, ...params] = ownedBy(owner);
    const holds = stateSql(this.#study);
    const count = () =>
      Object.fromEntries(
        sessionStates.map((each) => [
          each,
          replica.number(`SELECT count(*) FROM asp_sessions WHERE ${named} AND ${holds[each]}`, ...params),
        ]),
      ) as Record<SessionState, number>;
    const sorted = `ORDER BY ${orders[order === 'expires' ? order : 'size']}, id DESC`;
    const wanted = holds[sessionStates.find((each) => each === state) ?? 'all'];
    const ids = `SELECT id FROM asp_sessions WHERE ${named} AND ${wanted} ${sorted} LIMIT ? OFFSET ?`;
    return {
      rows: sessions(replica, `WHERE s.id IN (${ids}) ${sorted}`, ...params, limit, offset).map(
        (session) => ({
          ...this.#record(session),
          id: session.id,
        }),
      ),
      counts: owner === undefined ? (this.#counts ??= count()) : count(),
    };
  }

  detail(id: number): SessionDetail | null {
    const { replica, names } = this.#study;
    const [session] = sessions(replica, 'WHERE s.id = ?', id);
    if (!session) return null;
    return {
      ...this.#record(session),
      storage: storageOf(session, this.#study),
      largest: largestItems(replica, id, listedItems)
        .flatMap((each) => replica.entry(each) ?? [])
        .map((entry) => ({
          entry: entry.id,
          key: names.key(entry.key),
          summary: summaryOf(entry),
          size: entry.size,
        })),
    };
  }

  view(entry: Entry): ItemView | null {
    if (this.#latest?.entry !== entry.id) {
      const { replica, names } = this.#study;
      const [base64] = replica.column<string>('SELECT base64 FROM asp_bytes WHERE entry = ?', entry.id);
      const view =
        base64 === undefined
          ? null
          : new DecodedItem(names.key(entry.key), Buffer.from(base64, 'base64'), detailsOf(entry).encoding);
      this.#latest = { entry: entry.id, view };
    }
    return this.#latest.view;
  }

  #record(session: Session): SessionRecord {
    const study = this.#study;
    const { store, owner, items, damagedItems, lockCookie, damage } = session;
    const lock = lockOf(study, session);
    const hash = (bitness: 'x86' | 'x64') => secret(String(stringHash(owner, bitness)));
    return {
      store,
      owner: study.names.owner(owner),
      application: study.names.page(session.page),
      layout: plain(session.layout),
      items,
      damagedItems,
      createdUtc: iso(session.created),
      expiresUtc: iso(session.expires),
      timeoutSeconds: session.timeout,
      expired: study.isExpired(session),
      locked: session.locked === 1,
      staleLock: lock.isStale,
      lockDateUtc: iso(session.lockDate ?? lock.since),
      lockCookie,
      uninitialized: session.uninitialized === 1,
      compressed: session.compressed === 1,
      blobSize: session.storedSize,
      uncompressedSize: session.size,
      readable: damage === null,
      damage: damage && damageText(damage, session.damageAt),
      hashes: { x86: hash('x86'), x64: hash('x64') },
    };
  }
}
