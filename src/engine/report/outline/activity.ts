import { defineMessages, type Message } from '../../model/message.ts';
import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import type { Wording } from './texts.ts';

const say = defineMessages('report.site', {
  day: { en: 'Day', ja: '日付' },
  requests: { en: 'Requests', ja: 'リクエスト' },
  people: { en: 'People', ja: '利用者' },
  logins: { en: 'Logins', ja: 'ログイン' },
  forcedLogins: { en: 'Forced', ja: 'うち強制' },
  errors: { en: 'Errors', ja: 'エラー' },
  medianMs: { en: 'Median ms', ja: '中央値 ms' },
  p95Ms: { en: '95% ms', ja: '95% ms' },
  entries: { en: 'Entries', ja: '保存値' },
  peaks: {
    en: 'People, response times and entries are those of the hour in which each was highest. A login is forced if the person had neither logged out nor closed the browser.',
    ja: '利用者数、応答時間、保存値の件数は、その日で最も大きかった 1 時間の値です。「強制」は、ログアウトもブラウザの終了もしていないのにログインを求められた回数です。',
  },
  events: {
    en: 'What happened to the site{left, plural, =0 {} other { (# earlier events left out)}}',
    ja: 'サイト全体の出来事{left, plural, =0 {} other {（それ以前の # 件は省略）}}',
  },
  time: { en: 'Time', ja: '時刻' },
  event: { en: 'Event', ja: '出来事' },
});

const figures = [
  'requests',
  'people',
  'logins',
  'forcedLogins',
  'errors',
  'medianMs',
  'p95Ms',
  'entries',
] as const;

export function activityBlocks(
  { days, events, eventCount }: NonNullable<Report['activity']>,
  t: Wording,
): Block[] {
  const word = (message: Message) => t.value(message);
  const happenings: Block = {
    kind: 'table',
    title: word(say.events({ left: eventCount - events.length })),
    columns: [{ title: word(say.time()) }, { title: word(say.event()) }],
    rows: events.map(({ time, summary }) => [time.slice(0, 19).replace('T', ' '), summary]),
  };
  return [
    {
      kind: 'table',
      columns: [
        { title: word(say.day()) },
        ...figures.map((name) => ({ title: word(say[name]()), kind: 'number' as const })),
      ],
      rows: days.map((each) => [each.day, ...figures.map((name) => each[name]?.toLocaleString('en') ?? '')]),
    },
    { kind: 'text', text: word(say.peaks()) },
    ...(events.length > 0 ? [happenings] : []),
  ];
}
