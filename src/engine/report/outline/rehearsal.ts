import { defineMessages, type Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { Report } from '../schema.ts';
import type { Block, Column } from './blocks.ts';
import { findingBlocks, given, notCheckedBlocks } from './findings.ts';
import type { Wording } from './texts.ts';

type Preflight = NonNullable<Report['preflight']>;
type Rehearsal = NonNullable<Preflight['rehearsal']>;

const say = defineMessages('report.rehearsal', {
  change: { en: 'Change', ja: '変更内容' },
  symptom: { en: 'Incident', ja: '事象' },
  today: { en: 'As it was', ja: '実際' },
  after: { en: 'With the change', ja: '変更後' },
  added: { en: 'Incidents added', ja: '増える事象' },
  avoided: { en: 'Incidents avoided', ja: '防げる事象' },
  cause: { en: 'Cause', ja: '原因' },
  count: { en: 'Incidents', ja: '件数' },
  certain: { en: 'Certain', ja: 'うち確実' },
  people: { en: 'People', ja: '対象のユーザ' },
  size: { en: 'Size of the store', ja: '保存先の大きさ' },
  notes: { en: 'What else changes', ja: 'その他の変化' },
  assumptions: { en: 'Assumptions', ja: '前提' },
  steps: { en: 'To make the change', ja: '変更の手順' },
  recommendedSteps: { en: 'To make the recommended change', ja: '推奨する変更の手順' },
  lines: { en: 'Parameters', ja: 'パラメータ' },
  step: { en: 'What to do', ja: '作業' },
  tried: { en: 'Changes tried', ja: '試した変更' },
  fewer: { en: 'Fewer by', ja: '減る件数' },
  untried: { en: 'Not checked in the rehearsal', ja: '事前確認で未検査の項目' },
});

type Word = (name: keyof typeof say, params?: Params) => string;

const table = (title: string, columns: Column[], rows: (string | number)[][]): Block[] => {
  const texts = rows.map((row) => row.map((cell) => cell.toLocaleString('en')));
  return rows.length > 0 ? [{ kind: 'table', title, columns, rows: texts }] : [];
};

const numbers = (...titles: string[]) => titles.map((title): Column => ({ title, kind: 'number' }));

function incidentBlocks(rehearsal: Rehearsal, word: Word, t: Wording): Block[] {
  const [overall = '', ...others] = rehearsal.summary;
  const shifts = (title: string, rows: Rehearsal['addedBy']) =>
    table(
      title,
      [
        ...[{ title: word('symptom') }, { title: word('cause') }],
        ...[...numbers(word('count'), word('certain')), { title: word('people') }],
      ],
      rows.map(({ what, why, count, certain, users, people }) => {
        const more = people > users.length ? [t('more', { count: people - users.length })] : [];
        return [what, why, count, certain, t.value([...users, ...more].map(plain))];
      }),
    );
  return [
    { kind: 'text', text: overall, tone: 'info' },
    ...others.map((text): Block => ({ kind: 'text', text })),
    ...table(
      word('count'),
      [{ title: word('symptom') }, ...numbers(word('today'), word('after'))],
      rehearsal.totals.map(({ what, today, after }) => [what, today, after]),
    ),
    ...shifts(word('added'), rehearsal.addedBy),
    ...shifts(word('avoided'), rehearsal.avoidedBy),
  ];
}

function storedBlocks({ to, tried, affected, users }: Preflight, t: Wording): Block[] {
  if (to === null) return [];
  const params = { tried, affected, users, to: plain(t('target', { to: plain(to) })) };
  const fails = affected > 0;
  return [
    { kind: 'text', text: t(fails ? 'moveBreaks' : 'moveKeeps', params), tone: fails ? 'warning' : 'info' },
  ];
}

export function preflightBlocks(preflight: Preflight, t: Wording, report: Report): Block[] {
  const { label, rehearsal, recommendation, notes, findings = [], notChecked = [] } = preflight;
  const word: Word = (name, params) => t.value(say[name](params));
  const steps = (title: string, all: Preflight['parameters']) =>
    table(
      title,
      [{ title: word('step') }, { title: word('lines') }],
      all.map(({ text, file, lines }) => [text, file === null ? '' : `${file}\n${lines ?? ''}`]),
    );
  const facts = given([
    [word('size'), rehearsal?.size ?? ''],
    [word('notes'), notes],
    [word('assumptions'), rehearsal?.assumptions ?? []],
  ]);
  return [
    { kind: 'facts', facts: [[word('change'), label]] },
    ...(rehearsal ? incidentBlocks(rehearsal, word, t) : []),
    ...storedBlocks(preflight, t),
    ...(findings.length > 0 ? findingBlocks(findings, t, report) : []),
    ...(facts.length > 0 ? [{ kind: 'facts', facts } as const] : []),
    ...steps(word('steps'), preflight.parameters),
    ...(recommendation ? [{ kind: 'text', text: recommendation.summary, tone: 'info' } as const] : []),
    ...table(
      word('tried'),
      [{ title: word('change') }, ...numbers(word('count'), word('fewer'))],
      (recommendation?.tried ?? []).map((each) => [each.label, each.incidents, each.fewer]),
    ),
    ...steps(word('recommendedSteps'), recommendation?.parameters ?? []),
    ...(notChecked.length > 0 ? notCheckedBlocks(notChecked, t) : []).map((block) => ({
      ...block,
      title: word('untried'),
    })),
  ];
}
