import { defineMessages, duration, type Message } from '../../model/message.ts';
import type { Plan } from '../history/plan.ts';
import type { Cure } from '../investigation/causes/define.ts';
import type { Loss } from '../investigation/incidents.ts';

const cures = defineMessages<Cure>('prevention', {
  retention: {
    en: 'Raise RetentionPeriod in Session.json, which was {retention}.',
    ja: 'Session.json の RetentionPeriod（当時 {retention}）を長くします。',
  },
  upgrade: {
    en: 'Upgrade Pleasanter to 1.5.4.0 or later, where a session outlives its process.',
    ja: 'プリザンターを 1.5.4.0 以降にバージョンアップします。セッションがプロセスに依存しなくなります。',
  },
  sticky: {
    en: 'Have the load balancer keep each browser on one node.',
    ja: 'ロードバランサのセッション固定を有効にします。',
  },
  'save-type': {
    en: 'Set the table’s view save type (ビューの保存種別) to Session or User.',
    ja: 'テーブルの管理で「ビューの保存種別」を「セッション」または「ユーザ」にします。',
  },
  database: {
    en: 'Keep sessions in the database: set UseKeyValueStore to false in Session.json.',
    ja: 'Session.json の UseKeyValueStore を false にして、セッションをデータベースに保存します。',
  },
  'key-ring': {
    en: 'Keep the cookie keys outside the session store, with AspNetCoreDataProtection in Security.json.',
    ja: 'Security.json の AspNetCoreDataProtection で、Cookie の暗号鍵をセッションとは別の場所に保存します。',
  },
  persistence: {
    en: 'Have the store keep its data: turn on AOF in Redis, and let nothing flush, evict or purge it.',
    ja: '保存先のデータが消えないようにします（Redis の AOF を有効にし、FLUSH、メモリ不足による削除、手作業の削除を避けます）。',
  },
  zone: {
    en: 'Put the database and the application server in the same time zone.',
    ja: 'データベースとアプリケーションサーバのタイムゾーンをそろえます。',
  },
});

const say = defineMessages('prevention.extent', {
  or: { en: 'Or: {cure}', ja: 'または、{cure}' },
  some: {
    en: '{cure} That alone would have prevented {count, number} of the {total, number}.',
    ja: '{cure}（これだけで防げるのは {total, number} 件中 {count, number} 件）',
  },
});

/** A cause lists the cures for every set-up, and some are no change to this one. */
function isChange(plan: Plan, cure: Cure, time: number): boolean {
  const { clock } = plan.study;
  if (cure === 'database') return plan.storeAt(time) === 'redis';
  return cure !== 'zone' || clock.toDatabase(clock.fromApplication(time)) !== time;
}

/** `losses` is oldest first. */
export function preventionsOf(plan: Plan, losses: Pick<Loss, 'time' | 'cures'>[]): Message[] {
  const counts = new Map<Cure, number>();
  for (const loss of losses) for (const cure of loss.cures) counts.set(cure, (counts.get(cure) ?? 0) + 1);
  const time = losses[losses.length >> 1]?.time ?? 0;
  const retention = duration(plan.studyAt(time).clock.retention);
  return [...counts]
    .filter(([cure]) => counts.size === 1 || isChange(plan, cure, time))
    .sort(([, a], [, b]) => b - a)
    .map(([name, count], index) => {
      const cure = index === 0 ? cures[name]({ retention }) : say.or({ cure: cures[name]({ retention }) });
      return count === losses.length ? cure : say.some({ cure, count, total: losses.length });
    });
}
