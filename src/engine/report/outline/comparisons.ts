import { plain } from '../../model/tagged.ts';
import type { Report } from '../schema.ts';
import type { Block, Fact } from './blocks.ts';
import type { Wording } from './texts.ts';

type Diff = NonNullable<Report['diff']>;

function changeTable(
  change: 'added' | 'removed' | 'changed' | 'moved',
  diff: Diff,
  t: Wording,
  report: Report,
): Block[] {
  const [rows, count] = [diff[change], diff.counts[change]];
  if (count === 0) return [];
  const lines = rows.map(({ owner, movedFrom, user, key, page, summary, fields, fieldCount }) => {
    const changes = fields.map(
      ({ name, before, after }) => `${name}: ${before ?? t('none')} → ${after ?? t('none')}`,
    );
    const more = fieldCount > fields.length ? [t('more', { count: fieldCount - fields.length })] : [];
    const holder = [movedFrom === null ? owner : `${movedFrom} → ${owner}`, user ?? []].flat();
    return [
      holder.join('\n'),
      [key || [], page || []].flat().join('\n'),
      [summary, ...changes, ...more].join('\n'),
    ];
  });
  return [
    {
      kind: 'table',
      title: t(count > rows.length ? 'firstOf' : 'allOf', {
        what: plain(t(change)),
        count,
        shown: rows.length,
      }),
      columns: [
        { title: t(report.case.items ? 'session' : 'owner') },
        { title: t(report.case.items ? 'keyAndApplication' : 'keyAndPage') },
        { title: t('value') },
      ],
      rows: lines,
    },
  ];
}

export function diffBlocks(diff: Diff, t: Wording, report: Report): Block[] {
  const captures = (['earlier', 'later'] as const).map((side): Fact => {
    const { name, capturedAt, entries, partial } = diff[side];
    const parts = [name, capturedAt ?? [], t('entryCount', { entries }), partial ? t('partialSource') : []];
    return [t(side), parts.flat().join(' / ')];
  });
  return [
    { kind: 'text', text: t('changes', diff.counts), tone: 'info' },
    { kind: 'facts', facts: captures },
    ...diff.notices.map((text): Block => ({ kind: 'text', text })),
    ...(['added', 'removed', 'changed', 'moved'] as const).flatMap((change) =>
      changeTable(change, diff, t, report),
    ),
  ];
}
