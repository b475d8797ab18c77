import { common } from '../../../resources/texts/common.ts';
import type { SessionCells, SessionComparer } from '../model/comparing.ts';
import { defineMessages } from '../model/message.ts';
import { plain } from '../model/tagged.ts';
import { isCalendarTime, second, wallIso } from '../model/wall-time.ts';
import { damageText, sessions, type Session } from './sessions.ts';
import type { AspNetStudy } from './study.ts';
import { vocabulary } from './vocabulary.ts';

const say = defineMessages('aspnet.compare', {
  summary: {
    en: '{items, plural, =0 {Session without items} one {Session of # item} other {Session of # items}}{locked, plural, =0 {} other {, locked}}{damaged, plural, =0 {} other {, damaged}}',
    ja: '{items, plural, =0 {項目のないセッション} other {項目 # 件のセッション}}{locked, plural, =0 {} other {（ロック中）}}{damaged, plural, =0 {} other {（破損）}}',
  },
  lock: vocabulary.lock,
  lockState: {
    en: '{locked, plural, =0 {Not locked} other {Held}}',
    ja: '{locked, plural, =0 {なし} other {ロック中}}',
  },
  lockDate: vocabulary.lockDate,
  lockLocal: { en: 'Locked at (local time)', ja: 'ロック日時（現地時刻）' },
  lockExpires: { en: 'Lock expires (UTC)', ja: 'ロックの有効期限（UTC）' },
  lockCookie: { en: 'LockCookie', ja: 'LockCookie' },
  created: vocabulary.createdUtc,
  expires: common.expiresUtc,
  timeout: { en: 'Timeout (seconds)', ja: 'タイムアウト（秒）' },
  uninitialized: { en: 'Uninitialized', ja: '未初期化' },
  compressed: { en: 'Compressed', ja: '圧縮' },
  layout: vocabulary.layout,
  size: { en: 'Stored size (bytes)', ja: '保存サイズ（バイト）' },
  damage: { en: 'Damage', ja: '破損' },
});

const anyDiffers = (columns: string) =>
  columns
    .split(' ')
    .map((column) => `a.${column} IS NOT b.${column}`)
    .join(' OR ');

/** A live Redis tells only the time that is left, so an expiry is good to a second. */
const expiryDiffers = (column: string) =>
  `((a.${column} IS NULL) <> (b.${column} IS NULL) OR abs(a.${column} - b.${column}) > iif(a.store, ${String(second)}, 0))`;

const lockTaken = anyDiffers('lock_date lock_local lock_cookie');

const exactly = (time: number | null) =>
  time === null ? null : plain(isCalendarTime(time) ? wallIso(time).replace('T', ' ') : String(time));

const cellsOf = (session: Session): SessionCells['cells'] => [
  [say.lock(), say.lockState({ locked: session.locked })],
  [say.lockDate(), exactly(session.lockDate)],
  [say.lockLocal(), exactly(session.lockLocal)],
  [say.lockExpires(), exactly(session.lockExpires)],
  [say.lockCookie(), session.lockCookie],
  [say.created(), exactly(session.created)],
  [say.expires(), exactly(session.expires)],
  [say.timeout(), session.timeout],
  [say.uninitialized(), plain(String(session.uninitialized === 1))],
  [say.compressed(), plain(String(session.compressed === 1))],
  [say.layout(), plain(session.layout)],
  [say.size(), session.storedSize],
  [say.damage(), session.damage && damageText(session.damage, session.damageAt)],
];

export const comparer: SessionComparer<AspNetStudy> = {
  sql: {
    table: 'asp_sessions',
    notable: 'e.items = 0 OR e.locked OR e.damage NOT NULL',
    changed: `${anyDiffers('store layout locked created timeout uninitialized compressed damage damage_at')}
      OR a.locked AND (${lockTaken}) OR (a.damage NOT NULL OR a.items + b.items = 0) AND a.stored_size <> b.stored_size`,
    // Every request takes and frees the lock. A new expiry shows on the items, where there are any.
    renewed: `${lockTaken} OR ${expiryDiffers('lock_expires')} OR a.items + b.items = 0 AND ${expiryDiffers('expires')}`,
    // 5 reads the same as an Int32 and as an Int64, and every damaged item reads as null.
    itemChanged: `a.marks <> b.marks OR (SELECT base64 FROM own.asp_bytes WHERE entry = a.id)
      IS NOT (SELECT base64 FROM main.asp_bytes WHERE entry = b.id)`,
  },
  session(study, id) {
    const [session] = sessions(study.replica, 'WHERE s.id = ?', id);
    if (!session) return undefined;
    const { store, owner, page, items, locked, damage, expires, timeout, size } = session;
    return {
      ...{ store, owner, page, size },
      summary: say.summary({ items, locked, damaged: Number(damage !== null) }),
      time: expires === null || timeout === null ? null : study.stamp(expires - timeout * second),
      cells: cellsOf(session),
    };
  },
  bytes({ replica }, { id }) {
    const [base64 = ''] = replica.column<string>('SELECT base64 FROM asp_bytes WHERE entry = ?', id);
    return Buffer.from(base64, 'base64');
  },
};
