import { bytes } from '../../model/message.ts';
import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import { given } from './findings.ts';
import type { Wording } from './texts.ts';

const itemTitles = { byKey: 'byItemKind', byOwnerKind: 'bySessionKind', byAge: 'byAge' } as const;

export const chartBlocks = (charts: NonNullable<Report['charts']>, t: Wording, report: Report): Block[] =>
  (['byKey', 'byOwnerKind', 'byAge'] as const)
    .filter((name) => charts[name].some(({ entries }) => entries > 0))
    .map((name) => ({
      kind: 'chart',
      title: t(report.case.items ? itemTitles[name] : name),
      columns: [t('group'), t('entries'), t('size')],
      bars: charts[name].map((share) => ({ ...share, size: t.value(bytes(share.bytes)) })),
    }));

export const settingBlocks = (settings: NonNullable<Report['settings']>, t: Wording): Block[] => [
  {
    kind: 'table',
    columns: [
      { title: t('setting') },
      { title: t('parameter'), kind: 'code' },
      { title: t('value') },
      { title: t('origin') },
    ],
    rows: settings.map(({ label, name, display, origin, basis }) => [
      label,
      name,
      display,
      basis === null ? t(origin) : `${t(origin)}\n${basis}`,
    ]),
  },
];

export const sourceBlocks = (sources: NonNullable<Report['sources']>, t: Wording): Block[] =>
  sources.map(({ name, format, size, sha256, state, remarks, ...rows }) => ({
    kind: 'card',
    title: name,
    id: '',
    badge: state === 'whole' ? '' : t(`${state}Source`),
    tone: state === 'partial' || state === 'excerpt' ? 'warning' : 'plain',
    lead: '',
    facts: given([
      [t('format'), format ?? ''],
      [t('size'), size === null ? '' : t('exactSize', { bytes: size })],
      ['SHA-256', sha256 ?? ''],
      [t('rows'), rows.read > 0 ? t('rowCounts', rows) : ''],
      [t('remarks'), remarks],
    ]),
  }));
