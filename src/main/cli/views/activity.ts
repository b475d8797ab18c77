import type { Result } from '../../../engine/api/protocol.ts';
import { count, say } from '../language.ts';
import { table } from '../terminal/layout.ts';

const figures = [
  ['requests', { en: 'Requests', ja: 'リクエスト' }],
  ['people', { en: 'People', ja: '利用者' }],
  ['logins', { en: 'Logins', ja: 'ログイン' }],
  ['forcedLogins', { en: 'Forced', ja: 'うち強制' }],
  ['errors', { en: 'Errors', ja: 'エラー' }],
  ['medianMs', { en: 'Median ms', ja: '中央値 ms' }],
  ['p95Ms', { en: '95% ms', ja: '95% ms' }],
  ['entries', { en: 'Entries', ja: '保存値' }],
] as const;

const clock = (time: number) => new Date(time).toISOString().slice(0, 16).replace('T', ' ');

/** Hours in which nothing happened are left out. */
export function activityView(): (page: Result<'activity', 'text'>) => string[] {
  const draw = table(
    [
      { title: say({ en: 'Hour', ja: '時間帯' }) },
      ...figures.map(([, title]) => ({ title: say(title), right: true })),
      { title: say({ en: 'Events', ja: '出来事' }), style: 'dim' },
    ],
    '',
  );
  return ({ hours, marks }) => {
    const events = new Map<string, string[]>();
    for (const { time, summary } of marks) {
      const [start, at] = [clock(time).slice(0, 13), clock(time).slice(11)];
      events.set(start, [...(events.get(start) ?? []), `${at} ${summary}`]);
    }
    return draw(
      hours.flatMap((each) => {
        const own = events.get(clock(each.hour).slice(0, 13)) ?? [];
        const cells = figures.map(([name]) => (each[name] === null ? '-' : count(each[name])));
        return each.requests + each.errors + own.length > 0
          ? [[clock(each.hour), ...cells, own.join(' / ')]]
          : [];
      }),
    );
  };
}
