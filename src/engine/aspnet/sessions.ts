import type { Replica, SqlValue } from '../case/replica.ts';
import type { Store } from '../model/entry.ts';
import { defineMessages, type Message } from '../model/message.ts';
import type { SessionState } from '../model/sessions.ts';
import type { DamageKind } from './blob/cursor.ts';
import type { SessionCapture } from './capture.ts';
import type { Layout } from './facts.ts';
import { lockSql } from './locks.ts';

/** A stored session's own state. Times are Unix milliseconds, and flags 0 or 1. */
export interface Session {
  id: number;
  store: Store;
  owner: string;
  /** The application: its id's suffix in SQL Server, its name in Redis. */
  page: string;
  layout: Layout;
  items: number;
  damagedItems: number;
  created: number | null;
  expires: number | null;
  /** Seconds. */
  timeout: number | null;
  locked: number;
  lockDate: number | null;
  /** The same moment as wall time: the SQL Server's, or in Redis the web server's. */
  lockLocal: number | null;
  lockExpires: number | null;
  lockCookie: number | null;
  uninitialized: number;
  compressed: number;
  storedSize: number;
  size: number;
  damage: DamageKind | null;
  damageAt: number | null;
}

const columns = `s.id, iif(s.store, 'redis', 'rdb') AS store, (SELECT name FROM owners WHERE id = s.owner) AS owner,
  (SELECT name FROM pages WHERE id = s.page) AS page, layout, items, damaged_items AS damagedItems,
  created, expires, timeout, locked,
  lock_date AS lockDate, lock_local AS lockLocal, lock_expires AS lockExpires, lock_cookie AS lockCookie, uninitialized,
  compressed, stored_size AS storedSize, size, damage, damage_at AS damageAt`;

/** `clauses` is SQL on `asp_sessions s`, from WHERE on. */
export const sessions = (replica: Replica, clauses: string, ...params: SqlValue[]): Session[] =>
  replica.rows<Session>(`SELECT ${columns} FROM asp_sessions s ${clauses}`, ...params);

/** The ids of a session's largest entries. */
export const largestItems = (replica: Replica, session: number, limit: number): number[] =>
  replica.column<number>(
    `SELECT id FROM entries WHERE owner = (SELECT owner FROM asp_sessions WHERE id = ?)
      AND details ->> 'session' = ? ORDER BY size DESC, id LIMIT ?`,
    ...[session, session, limit],
  );

/** A condition and its parameters, for an id or its alias. With none, it holds for every session. */
export const ownedBy = (owner: string | undefined): [sql: string, ...params: string[]] =>
  owner === undefined
    ? ['1']
    : [
        'owner IN (SELECT id FROM owners WHERE name = ? UNION SELECT id FROM owners WHERE alias = ?)',
        owner,
        owner,
      ];

/** Conditions on `asp_sessions`. `expired` agrees with a study's `isExpired`. */
export const stateSql = (study: SessionCapture): Record<SessionState, string> => ({
  all: '1',
  locked: 'locked',
  stale: lockSql(study).stale,
  expired: `expires < iif(store, ${String(study.capturedAt.redis)}, ${String(study.capturedAt.rdb)})`,
  damaged: '(damage NOT NULL OR damaged_items > 0)',
  empty: 'items = 0 AND damage IS NULL',
});

const damages = defineMessages<DamageKind>('aspnet.damage', {
  cut: {
    en: 'Cut short at byte {offset, number}. An export from a grid cuts long cells.',
    ja: '{offset, number} バイト目で途切れています。グリッドからのエクスポートでは、長いセルが切り詰められます。',
  },
  malformed: {
    en: 'Malformed at byte {offset, number}.',
    ja: '{offset, number} バイト目の形式が正しくありません。',
  },
  unsupported: {
    en: 'A record without member types at byte {offset, number}, which is not decoded.',
    ja: '{offset, number} バイト目に、メンバの型情報がないレコードがあります（未対応）。',
  },
  'too-large': {
    en: 'Too large or too deeply nested to decode.',
    ja: '大きすぎるか入れ子が深すぎるため、解析できません。',
  },
});

export const damageText = (kind: DamageKind, offset: number | null | undefined): Message =>
  damages[kind]({ offset: offset ?? 0 });
