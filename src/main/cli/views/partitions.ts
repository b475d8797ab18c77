import type { Result } from '../../../engine/api/protocol.ts';
import { count, say } from '../language.ts';
import { hanging, heading, table } from '../terminal/layout.ts';

const widths = ['x86', 'x64'] as const;
const titles = { x86: say({ en: '32-bit', ja: '32 ビット' }), x64: say({ en: '64-bit', ja: '64 ビット' }) };
const columns = (first: string) => [
  { title: first },
  ...widths.map((width) => ({ title: titles[width], right: true })),
];
const moved = (from = 0, to = 0) => `${count(from)} → ${count(to)}`;

export function reportView(report: Result<'partitions', 'text'>): string[] {
  const { from, to, sessions, expired, stranded, before, after, strandedByBitness } = report;
  const share = (part: number) =>
    `${count(part)} (${String(Math.round((100 * part) / Math.max(1, sessions)))}%)`;
  const stores = Array.from({ length: Math.max(from, to) }, (_, store) => [
    say({ en: `Store ${String(store)}`, ja: `保存先 ${String(store)}` }),
    ...widths.map((width) => moved(before[width][store], after[width][store])),
  ]);
  return [
    ...heading(say({ en: `Stores: ${moved(from, to)}`, ja: `保存先の数: ${moved(from, to)}` })),
    ...hanging(
      '  ',
      say({
        en: `Live sessions: ${count(sessions)}. Expired, and not counted: ${count(expired)}. The resolver is taken to be abs(id.GetHashCode()) % stores.`,
        ja: `有効なセッションは ${count(sessions)} 件です（期限切れの ${count(expired)} 件を除く）。振り分けは abs(id.GetHashCode()) % 保存先の数 と仮定しています。`,
      }),
    ),
    '',
    ...table(columns(''))([
      [say({ en: 'Stranded', ja: '参照できなくなる' }), ...widths.map((width) => share(stranded[width]))],
      ...stores,
    ]),
    '',
    ...hanging(
      '  ',
      say({
        en: `Changing only the process's bitness strands ${share(strandedByBitness)}.`,
        ja: `プロセスのビット数だけを変えた場合は、${share(strandedByBitness)} が参照できなくなります。`,
      }),
    ),
  ];
}

export function placementsView(placements: Result<'partitionOf', 'text'>[]): string[] {
  if (placements.length === 0) return [];
  return [
    ...heading(say({ en: 'The store of an id, before and after', ja: 'ID ごとの保存先（変更前 → 変更後）' })),
    ...table(columns('ID'))(
      placements.map((each) => [each.id, ...widths.map((width) => moved(each[width].from, each[width].to))]),
    ),
  ];
}
