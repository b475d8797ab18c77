import { common } from '../../../../resources/texts/common.ts';
import { compare } from '../../../../resources/texts/compare.ts';
import type { Report } from '../schema.ts';
import { aside, paragraph, type Block, type Table } from './blocks.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Diff = NonNullable<Report['diff']>;
type Difference = Diff['added'][number];

export const listedChanges = ['added', 'removed', 'changed', 'moved'] as const;

const titles = { added: common.added, removed: common.removed, changed: common.changed, moved: texts.moved };

export const changeTitle = (change: keyof typeof titles, count: number, shown: number, t: Wording): string =>
  t(count > shown ? texts.firstOf : texts.allOf, { what: t(titles[change]), count, shown });

export function changeTable(
  rows: Difference[],
  terms: Report['case']['terms'],
  title: string,
  t: Wording,
): Table {
  const none = t(compare.absent);
  const holder = ({ owner, movedFrom, user }: Difference) => [
    movedFrom === null ? owner : `${movedFrom} → ${owner}`,
    ...(user === null ? [] : [user]),
  ];
  const value = ({ summary, fields, fieldCount }: Difference) => [
    summary,
    ...fields.map(({ name, before, after }) => aside(`${name}: ${before ?? none} → ${after ?? none}`)),
    ...t.more(fieldCount - fields.length).map(aside),
  ];
  return t.table(
    rows,
    [
      [terms.owner, holder],
      [terms.keyAndPage, ({ key, page }) => [key, page].filter(Boolean)],
      [common.value, value],
    ],
    title,
  );
}

export const captureFacts = (captures: Pick<Diff, 'earlier' | 'later'>, t: Wording): Block =>
  t.facts(
    (['earlier', 'later'] as const).map((side) => {
      const { name, capturedAt, entries: count, partial } = captures[side];
      const parts = [name, capturedAt, t(common.entryCount, { count }), partial && t(texts.partialSource)];
      return [texts[side], parts.filter(Boolean).join(' / ')];
    }),
  );

export const diffBlocks = (diff: Diff, t: Wording, report: Report): Block[] => [
  paragraph(t(texts.changes, diff.counts), 'info'),
  captureFacts(diff, t),
  ...diff.notices.map((text) => paragraph(text)),
  ...listedChanges.map((change) => {
    const title = changeTitle(change, diff.counts[change], diff[change].length, t);
    return changeTable(diff[change], report.case.terms, title, t);
  }),
];
