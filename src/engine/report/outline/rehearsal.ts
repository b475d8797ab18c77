import { common } from '../../../../resources/texts/common.ts';
import { rehearse } from '../../../../resources/texts/rehearse.ts';
import type { Report } from '../schema.ts';
import { aside, paragraph, type Block, type Table } from './blocks.ts';
import { findingBlocks, notCheckedTable } from './findings.ts';
import type { Wording } from './wording.ts';

type Preflight = NonNullable<Report['preflight']>;
type Rehearsal = NonNullable<Preflight['rehearsal']>;

const texts = {
  change: { en: 'Change', ja: '変更内容' },
  size: { en: 'Size of the store', ja: '保存先の大きさ' },
  assumptions: { en: 'Assumptions', ja: '前提' },
  recommendedSteps: { en: 'To make the recommended change', ja: '推奨する変更の手順' },
  lines: { en: 'Parameters', ja: 'パラメータ' },
  step: { en: 'What to do', ja: '作業' },
  tried: { en: 'Changes tried', ja: '試した変更' },
  fewer: { en: 'Fewer by', ja: '減る件数' },
  untried: { en: 'Not checked in the rehearsal', ja: '事前確認で未検査の項目' },
  target: {
    en: '{to, select, redis {Redis} postgresql {PostgreSQL} mysql {MySQL} sqlserver {SQL Server} other {the database}}',
    ja: '{to, select, redis {Redis} postgresql {PostgreSQL} mysql {MySQL} sqlserver {SQL Server} other {データベース}}',
  },
  moveBreaks: {
    en: 'If sessions were kept in {to}, {affected, number} of {tried, plural, one {# entry} other {# entries}} would not work, for {users, plural, one {# known user} other {# known users}}.',
    ja: '移行先: {to}。保存値 {tried, number} 件のうち {affected, number} 件に問題が出ます（対象のユーザ {users, number} 人）。',
  },
  moveKeeps: {
    en: 'If sessions were kept in {to}, none of the {tried, number} entries tried would fail. See the findings for what the move itself would do.',
    ja: '移行先: {to}。確認した保存値 {tried, number} 件に、問題が出るものはありません。移行そのものの影響は、検出事項をご覧ください。',
  },
};

const shiftTable = (shifts: Rehearsal['addedBy'], title: string, t: Wording): Table =>
  t.table(
    shifts,
    [
      [rehearse.incident, 'what'],
      [common.cause, 'why'],
      [rehearse.count, 'count', 'number'],
      [rehearse.certain, 'certain', 'number'],
      [
        rehearse.people,
        ({ users, people }) => [aside(t.list([...users, ...t.more(people - users.length)]))],
        'note',
      ],
    ],
    title,
  );

const parameterTable = (steps: Preflight['parameters'], title: string, t: Wording): Table =>
  t.table(
    steps,
    [
      [texts.step, 'text'],
      [
        texts.lines,
        ({ file, lines }) => (file === null ? '' : [file, ...(lines?.split('\n') ?? [])]),
        'prose',
      ],
    ],
    title,
  );

export function rehearsalBlocks({ summary, totals, addedBy, avoidedBy }: Rehearsal, t: Wording): Block[] {
  return [
    ...summary.map((text, index) => paragraph(text, index === 0 ? 'info' : undefined)),
    t.table(
      totals,
      [
        [rehearse.incident, 'what'],
        [rehearse.was, 'today', 'number'],
        [rehearse.after, 'after', 'number'],
      ],
      rehearse.count,
    ),
    shiftTable(addedBy, t(rehearse.added), t),
    shiftTable(avoidedBy, t(rehearse.avoided), t),
  ];
}

/** What the change does to the stored entries, and how it is made. */
export function changeBlocks(preflight: Preflight, t: Wording, settings?: Report['settings']): Block[] {
  const { to, tried, affected, users, rehearsal, notes, findings = [] } = preflight;
  const [sentence, tone] =
    affected > 0 ? [texts.moveBreaks, 'warning' as const] : [texts.moveKeeps, 'info' as const];
  return [
    ...(to === null
      ? []
      : [paragraph(t(sentence, { tried, affected, users, to: t(texts.target, { to }) }), tone)]),
    ...findingBlocks(findings, t, settings),
    t.facts([
      [texts.size, rehearsal?.size],
      [rehearse.notes, notes],
      [texts.assumptions, rehearsal?.assumptions],
    ]),
    parameterTable(preflight.parameters, t(rehearse.steps), t),
  ];
}

export const recommendationBlocks = (
  { summary, tried, parameters }: NonNullable<Preflight['recommendation']>,
  t: Wording,
): Block[] => [
  paragraph(summary, 'info'),
  t.table(
    tried,
    [
      [texts.change, 'label'],
      [rehearse.count, 'incidents', 'number'],
      [texts.fewer, 'fewer', 'number'],
    ],
    texts.tried,
  ),
  parameterTable(parameters, t(texts.recommendedSteps), t),
];

/** A recommendation may be asked for with no change, which would only be compared with itself. */
export const isOnlyRecommendation = ({ recommendation, parameters, to, rehearsal }: Preflight): boolean =>
  Boolean(recommendation) &&
  to === null &&
  parameters.length + (rehearsal?.addedBy.length ?? 0) + (rehearsal?.avoidedBy.length ?? 0) === 0;

export function preflightBlocks(preflight: Preflight, t: Wording, { settings }: Report): Block[] {
  const { label, rehearsal, recommendation, notChecked = [] } = preflight;
  const change = [
    t.facts([[texts.change, label]]),
    ...(rehearsal ? rehearsalBlocks(rehearsal, t) : []),
    ...changeBlocks(preflight, t, settings),
  ];
  return [
    ...(isOnlyRecommendation(preflight) ? [t.facts([[texts.assumptions, rehearsal?.assumptions]])] : change),
    ...(recommendation ? recommendationBlocks(recommendation, t) : []),
    { ...notCheckedTable(notChecked, t), title: t(texts.untried) },
  ];
}
