import { defineMessages, type Message } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import type { EventKind, TimelineEvent } from '../../model/timeline.ts';
import { wallText } from '../../model/wall-time.ts';
import { requests } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import type { SiteEvent } from '../history/records.ts';
import { ifKnown, say as visitSay } from './visits.ts';

const say = defineMessages('timeline.server', {
  restart: { en: 'The application started', ja: 'アプリケーションが起動' },
  restartEnds: {
    en: 'The application started. Every browser gets a new GUID; logins survive',
    ja: 'アプリケーションが起動（すべてのブラウザの GUID が変わります。ログインは継続します）',
  },
  release: { en: 'Release {detail} began to run', ja: 'バージョン {detail} の稼働を開始' },
  key: { en: 'A data-protection key was made', ja: 'データ保護キーを作成' },
  'key-ring': {
    en: 'The data-protection keys were made anew, which ends every login and browser session',
    ja: 'データ保護キーを再作成（すべてのログインとセッションが無効になります）',
  },
  'store-lost': { en: 'The store lost its data', ja: '保存先のデータが消失' },
  'store-change': {
    en: 'Sessions moved from {detail, select, redis {Redis to the database} other {the database to Redis}}; nothing was carried over',
    ja: '保存先を{detail, select, redis { Redis からデータベース} other {データベースから Redis }}に変更（値は引き継がれません）',
  },
  retention: {
    en: 'RetentionPeriod was changed; until then logins lasted about {detail} minutes',
    ja: 'RetentionPeriod を変更（それまでのログインの有効期間は約 {detail} 分）',
  },
  cleanUp: {
    en: 'The daily clean-up deleted rows last written before {time}',
    ja: '日次の削除処理（最終更新が {time} より前の行を削除）',
  },
});

export function eventSummary({ plan }: Ledger, { kind, time, detail = '', request }: SiteEvent): Message {
  const [row] = requests(plan.study.replica, 'WHERE r.id = ?', request);
  const study = plan.studyAt(time, row?.caller.version);
  const { clock } = study;
  if (kind === 'restart') return study.releaseHas('guidCookie') ? say.restart() : say.restartEnds();
  if (kind !== 'clean-up') return say[kind]({ detail: plain(detail) });
  return say.cleanUp({
    time: plain(wallText(clock.toApplication(clock.fromDatabase(time)) - clock.retention)),
  });
}

const looks: Record<SiteEvent['kind'], { kind: EventKind; basis: 'observed' | 'inferred' }> = {
  restart: { kind: 'restart', basis: 'observed' },
  release: { kind: 'restart', basis: 'observed' },
  'store-change': { kind: 'restart', basis: 'inferred' },
  retention: { kind: 'restart', basis: 'inferred' },
  'clean-up': { kind: 'clean-up', basis: 'inferred' },
  'store-lost': { kind: 'error', basis: 'inferred' },
  key: { kind: 'write', basis: 'observed' },
  'key-ring': { kind: 'expiry', basis: 'inferred' },
};

export const looksOf = ({ kind, unlogged }: SiteEvent): (typeof looks)[typeof kind] =>
  unlogged ? { ...looks[kind], basis: 'inferred' } : looks[kind];

/** What befell everyone between two wall times. */
export const siteEvents = (ledger: Ledger, from: number, until: number): SiteEvent[] =>
  ledger.events
    .filter(({ time }) => time > from && time <= until)
    // Under Redis a clean-up finds nothing, and the first row of a log is not known to be the first of its day.
    .filter(
      ({ kind, time }) => kind !== 'clean-up' || (ledger.plan.storeAt(time) === 'rdb' && time > ledger.first),
    );

export const serverEvents = (ledger: Ledger, lane: number, from: number, until: number): TimelineEvent[] =>
  siteEvents(ledger, from, until).map((event) => ({
    time: event.time,
    lane,
    ...looksOf(event),
    describe: () => ({
      summary: eventSummary(ledger, event),
      fields: ifKnown(visitSay.machine(), event.node, (name) => personal('host', name)),
    }),
  }));
