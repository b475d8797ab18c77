import { activity } from '../../../../resources/texts/activity.ts';
import { common } from '../../../../resources/texts/common.ts';
import type { Report } from '../schema.ts';
import { paragraph, type Block } from './blocks.ts';
import { timeText, type Field, type Wording } from './wording.ts';

type Activity = NonNullable<Report['activity']>;

const texts = {
  day: { en: 'Day', ja: '日付' },
  forcedLogins: { en: 'Forced', ja: 'うち強制' },
  medianMs: { en: 'Median ms', ja: '中央値 ms' },
  p95Ms: { en: '95% ms', ja: '95% ms' },
  peaks: {
    en: 'People, response times and entries are those of the hour in which each was highest. A login is forced if the person had neither logged out nor closed the browser.',
    ja: '利用者数、応答時間、保存値の件数は、その日で最も大きかった 1 時間の値です。「強制」は、ログアウトもブラウザの終了もしていないのにログインを求められた回数です。',
  },
  events: {
    en: 'What happened to the site{left, plural, =0 {} other { (# earlier events left out)}}',
    ja: 'サイト全体の出来事{left, plural, =0 {} other {（それ以前の # 件は省略）}}',
  },
  event: { en: 'Event', ja: '出来事' },
};

/** Of a day or of an hour. */
export const figureFields: Field<Omit<Activity['days'][number], 'day'>>[] = [
  [activity.requests, 'requests', 'number'],
  [activity.people, 'people', 'number'],
  [activity.logins, 'logins', 'number'],
  [texts.forcedLogins, 'forcedLogins', 'number'],
  [common.errors, 'errors', 'number'],
  [texts.medianMs, 'medianMs', 'number'],
  [texts.p95Ms, 'p95Ms', 'number'],
  [common.entries, 'entries', 'number'],
];

export const activityBlocks = ({ days, events, eventCount }: Activity, t: Wording): Block[] => [
  t.table(days, [[texts.day, 'day'], ...figureFields]),
  paragraph(t(texts.peaks)),
  t.table(
    events,
    [
      [common.time, ({ time }) => timeText(time)],
      [texts.event, 'summary'],
    ],
    t(texts.events, { left: eventCount - events.length }),
  ),
];
