import { common } from '../../../../../resources/texts/common.ts';
import { simulator } from '../../../../../resources/texts/simulator.ts';
import type { Result } from '../../../../engine/api/protocol.ts';
import { paragraph, type Block, type Section } from '../../../../engine/report/outline/blocks.ts';
import { t } from '../../language.ts';

type Traffic = NonNullable<Result<'runTraffic', 'text'>>;
type Figures = Omit<Traffic['totals'], 'requests'>;

const [barWidth, lanesShown] = [40, 100];
const marks = { wait: '.', store: '=', work: '#' };
const legend = { en: '. waiting  # working  = store', ja: '. ロック待ち  # 処理  = 保存先' };

const measures = {
  elapsedMs: { en: 'Elapsed (ms)', ja: '所要時間（ms）' },
  waitedMs: { en: 'Waiting for locks (ms)', ja: 'ロック待ち（ms）' },
  roundTrips: simulator.roundTrips,
  bytesRead: { en: 'Bytes read', ja: '読み込み（バイト）' },
  bytesWritten: { en: 'Bytes written', ja: '書き込み（バイト）' },
  bytesDeserialized: { en: 'Bytes deserialized', ja: '逆シリアル化（バイト）' },
  failed: { en: 'Requests that fail', ja: 'エラーになるリクエスト' },
  lost: { en: 'Requests that lose a change', ja: '変更が失われるリクエスト' },
};
const names = Object.keys(measures) as (keyof typeof measures)[];
const whole = (amount: number) => Math.round(amount) || 0;

/** Negative where the change costs more. */
export const savedBy = (before: Figures, after: Figures): Figures =>
  Object.fromEntries(
    names.map((name) => [name, Math.round((before[name] - after[name]) * 10) / 10]),
  ) as Figures;

function barOf({ spans }: Traffic['lanes'][number], axis: number): string {
  const cells = new Array<string>(barWidth).fill(' ');
  const cellAt = (time: number) => Math.min(barWidth - 1, Math.floor((time / axis) * barWidth));
  // Work is drawn last, so that it shows however short it is.
  for (const [kind, mark] of Object.entries(marks))
    for (const span of spans)
      if (span.kind === kind) cells.fill(mark, cellAt(span.fromMs), cellAt(span.toMs) + 1);
  return `|${cells.join('')}|`;
}

function waterfall(title: string, { store, lanes }: Traffic, axis: number): Section {
  const table = t.table(lanes.slice(0, lanesShown), [
    ['', ({ step }) => step + 1, 'number'],
    ['', 'page'],
    ['', 'access'],
    [legend, (lane) => barOf(lane, axis)],
    [{ en: 'Ends (ms)', ja: '終了（ms）' }, ({ endMs }) => whole(endMs), 'number'],
    [{ en: 'Trips', ja: '往復' }, 'roundTrips', 'number'],
    [common.bytes, ({ bytesRead, bytesWritten }) => bytesRead + bytesWritten, 'number'],
  ]);
  return {
    title: `${title}: ${store}`,
    blocks: [table, ...t.more(lanes.length - lanesShown).map((text) => paragraph(text))],
  };
}

export function trafficParts(asIs: Traffic, changed: Traffic | null): (Section | Block)[] {
  const axis = Math.max(1, asIs.totals.elapsedMs, changed?.totals.elapsedMs ?? 0);
  const saved = changed && savedBy(asIs.totals, changed.totals);
  return [
    waterfall(t(simulator.asIs), asIs, axis),
    ...(changed ? [waterfall(t(simulator.whatIf), changed, axis)] : []),
    t.table(names, [
      ['', (name) => t(measures[name])],
      [changed ? simulator.asIs : '', (name) => whole(asIs.totals[name]), 'number'],
      changed !== null && [simulator.whatIf, (name) => whole(changed.totals[name]), 'number'],
      saved !== null && [{ en: 'Saved', ja: '削減' }, (name) => whole(saved[name]), 'number'],
    ]),
  ];
}
