import { common } from '../../../resources/texts/common.ts';
import type { Decoded, Entry, Field, FieldGroup } from '../model/entry.ts';
import { bytes, defineMessages, duration, just, type Message, type Param } from '../model/message.ts';
import { plain, secret } from '../model/tagged.ts';
import { second } from '../model/wall-time.ts';
import type { SessionCapture } from './capture.ts';
import { detailsOf, marks } from './facts.ts';
import { lockOf } from './locks.ts';
import { damageText, type Session } from './sessions.ts';
import { typeName } from './type-name.ts';
import { vocabulary } from './vocabulary.ts';

const say = defineMessages('aspnet.item', {
  item: common.item,
  type: vocabulary.type,
  guessed: { en: '{type} (a guess)', ja: '{type}（推測）' },
  damaged: { en: 'Damaged: {damage}', ja: '破損：{damage}' },
  session: common.session,
  layout: vocabulary.layout,
  layoutName: {
    en: '{layout, select, sqlserver {SQLServer mode} provider1 {Redis provider 1.x} provider2to4 {Redis provider 2.x to 4.x} provider5 {Redis provider 5.x} other {ASP.NET Core}}',
    ja: '{layout, select, sqlserver {SQLServer モード} provider1 {Redis プロバイダ 1.x} provider2to4 {Redis プロバイダ 2.x～4.x} provider5 {Redis プロバイダ 5.x} other {ASP.NET Core}}',
  },
  size: common.size,
  compressed: { en: '{size}, compressed to {stored}', ja: '{size}（圧縮後 {stored}）' },
  created: vocabulary.createdUtc,
  expires: common.expiresUtc,
  expired: { en: '{time} (expired)', ja: '{time}（期限切れ）' },
  timeout: vocabulary.timeout,
  lock: vocabulary.lock,
  free: { en: 'Not locked', ja: 'なし' },
  held: { en: 'Held', ja: 'ロック中' },
  stale: { en: 'Held, and never released', ja: '解放されないままロック中' },
  lockDate: vocabulary.lockDate,
  state: common.state,
  placeholder: {
    en: 'A placeholder that no request has used yet',
    ja: '未初期化（まだ使われていない仮のセッション）',
  },
});

export function summaryOf(entry: Entry): Message {
  const { type, damage, damageAt } = detailsOf(entry);
  const name = type === undefined ? plain('null') : typeName(type);
  return damage
    ? say.damaged({ damage: damageText(damage, damageAt) })
    : entry.marks & marks.guessed
      ? say.guessed({ type: name })
      : just(name);
}

export function decodeItem(entry: Entry, value: string): Decoded {
  const summary = summaryOf(entry);
  return {
    summary,
    groups: [{ title: say.item(), fields: [{ label: say.type(), value: summary }] }],
    value: secret(value),
  };
}

export function storageOf(session: Session | undefined, study: SessionCapture): FieldGroup {
  if (!session) return { title: say.session(), fields: [] };
  const { created, expires, timeout, damage } = session;
  const [size, stored] = [bytes(session.size), bytes(session.storedSize)];
  const expiry = expires === null ? null : study.stamp(expires);
  const lock = lockOf(study, session);
  const rows: [Field['label'], Param | null][] = [
    [say.layout(), say.layoutName({ layout: plain(session.layout.replace('-', '')) })],
    [say.size(), session.compressed ? say.compressed({ size, stored }) : size],
    [say.created(), created === null ? null : study.stamp(created)],
    [say.expires(), expiry && study.isExpired(session) ? say.expired({ time: expiry }) : expiry],
    [say.timeout(), timeout === null ? null : duration(timeout * second)],
    [
      say.lock(),
      session.layout === 'core'
        ? null
        : lock.isStale
          ? say.stale()
          : session.locked
            ? say.held()
            : say.free(),
    ],
    [say.lockDate(), lock.since === null ? null : study.stamp(lock.since)],
    [
      say.state(),
      damage ? damageText(damage, session.damageAt) : session.uninitialized ? say.placeholder() : null,
    ],
  ];
  return {
    title: say.session(),
    fields: rows.flatMap(([label, value]) => (value === null ? [] : { label, value: just(value) })),
  };
}
