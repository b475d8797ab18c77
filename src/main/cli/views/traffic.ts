import type { Result } from '../../../engine/api/protocol.ts';
import { andMore, count, say } from '../language.ts';
import { heading, styled, table } from '../terminal/layout.ts';

export type WordedTraffic = NonNullable<Result<'runTraffic', 'text'>>;
type Totals = WordedTraffic['totals'];
type Figures = Omit<Totals, 'requests'>;

const [barWidth, lanesShown] = [40, 100];
const marks = { wait: '.', store: '=', work: '#' };

const measures: Record<keyof Figures, string> = {
  elapsedMs: say({ en: 'Elapsed (ms)', ja: '所要時間（ms）' }),
  waitedMs: say({ en: 'Waiting for locks (ms)', ja: 'ロック待ち（ms）' }),
  roundTrips: say({ en: 'Round trips', ja: '往復回数' }),
  bytesRead: say({ en: 'Bytes read', ja: '読み込み（バイト）' }),
  bytesWritten: say({ en: 'Bytes written', ja: '書き込み（バイト）' }),
  bytesDeserialized: say({ en: 'Bytes deserialized', ja: '逆シリアル化（バイト）' }),
  failed: say({ en: 'Requests that fail', ja: 'エラーになるリクエスト' }),
  lost: say({ en: 'Requests that lose a change', ja: '変更が失われるリクエスト' }),
};
const names = Object.keys(measures) as (keyof typeof measures)[];
const whole = (amount: number) => count(Math.round(amount) || 0);

/** Negative where the change costs more. */
export const savedBy = (before: Totals, after: Totals): Figures =>
  Object.fromEntries(
    names.map((name) => [name, Math.round((before[name] - after[name]) * 10) / 10]),
  ) as Figures;

function barOf({ spans }: WordedTraffic['lanes'][number], axis: number): string {
  const cells = new Array<string>(barWidth).fill(' ');
  const cellAt = (time: number) => Math.min(barWidth - 1, Math.floor((time / axis) * barWidth));
  // Work is drawn last, so that it shows however short it is.
  for (const [kind, mark] of Object.entries(marks))
    for (const span of spans)
      if (span.kind === kind) cells.fill(mark, cellAt(span.fromMs), cellAt(span.toMs) + 1);
  return `|${cells.join('')}|`;
}

function waterfall(title: string, { store, lanes }: WordedTraffic, axis: number): string[] {
  const right = [
    say({ en: 'Ends (ms)', ja: '終了（ms）' }),
    say({ en: 'Trips', ja: '往復' }),
    say({ en: 'Bytes', ja: 'バイト' }),
  ];
  const legend = say({ en: '. waiting  # working  = store', ja: '. ロック待ち  # 処理  = 保存先' });
  return [
    ...heading(`${title}: ${store}`),
    ...table([
      { right: true },
      {},
      {},
      { title: legend },
      ...right.map((each) => ({ title: each, right: true })),
    ])(
      lanes
        .slice(0, lanesShown)
        .map((lane) => [
          String(lane.step + 1),
          lane.page,
          lane.access,
          barOf(lane, axis),
          whole(lane.endMs),
          count(lane.roundTrips),
          count(lane.bytesRead + lane.bytesWritten),
        ]),
    ),
    ...andMore(lanes.length - lanesShown).map((line) => styled('dim', `  ${line}`)),
  ];
}

export function trafficView(asIs: WordedTraffic, changed: WordedTraffic | null): string[] {
  const titles = [
    say({ en: 'As it is', ja: '現状' }),
    say({ en: 'What if', ja: '変更後' }),
    say({ en: 'Saved', ja: '削減' }),
  ];
  const sides = changed ? [asIs, changed] : [asIs];
  const axis = Math.max(1, ...sides.map(({ totals }) => totals.elapsedMs));
  const figures = [
    ...sides.map(({ totals }) => totals),
    ...(changed ? [savedBy(asIs.totals, changed.totals)] : []),
  ];
  return [
    ...sides.flatMap((side, at) => waterfall(titles[at] ?? '', side, axis)),
    '',
    ...table([{}, ...figures.map((_, at) => ({ title: changed ? titles[at] : '', right: true }))])(
      names.map((name) => [measures[name], ...figures.map((each) => whole(each[name]))]),
    ),
  ];
}
