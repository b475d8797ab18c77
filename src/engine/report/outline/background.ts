import { common } from '../../../../resources/texts/common.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import { shell } from '../../../../resources/texts/shell.ts';
import type { Report } from '../schema.ts';
import { aside, type Block, type Table } from './blocks.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Setting = Omit<NonNullable<Report['settings']>[number], 'value'>;

export function chartBlocks(charts: NonNullable<Report['charts']>, t: Wording, report: Report): Block[] {
  const titles = { ...report.case.terms, byAge: texts.byAge };
  return (['byKey', 'byOwnerKind', 'byAge'] as const)
    .filter((name) => charts[name].some(({ entries }) => entries > 0))
    .map((name) => ({
      kind: 'chart',
      title: t(titles[name]),
      columns: [t(texts.group), t(overview.entries), t(common.size)],
      bars: charts[name].map((share) => ({ ...share, size: t.size(share.bytes) })),
    }));
}

export const settingTable = (settings: Setting[], t: Wording): Table =>
  t.table(settings, [
    [texts.setting, 'label'],
    [texts.parameter, 'name', 'code'],
    [common.value, 'display'],
    [texts.origin, ({ origin, basis }) => [t(texts[origin]), ...(basis === null ? [] : [aside(basis)])]],
  ]);

export const sourceStates = {
  whole: '',
  partial: texts.partialSource,
  excerpt: shell.excerpt,
  unused: shell.unused,
};

export const sourceBlocks = (sources: NonNullable<Report['sources']>, t: Wording): Block[] =>
  sources.map(({ name, format, size, sha256, state, remarks, ...rows }) => ({
    kind: 'card',
    title: name,
    badge: t(sourceStates[state]),
    tone: state === 'partial' || state === 'excerpt' ? 'warning' : 'plain',
    facts: t.given([
      [common.format, format],
      [common.size, size === null ? '' : t(texts.exactSize, { bytes: size })],
      ['SHA-256', sha256],
      [shell.read, rows.read > 0 ? t(texts.rowCounts, rows) : ''],
      [common.remarks, remarks],
    ]),
  }));
