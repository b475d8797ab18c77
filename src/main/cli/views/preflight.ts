import type { Result } from '../../../engine/api/protocol.ts';
import type { Summary } from '../engine.ts';
import { andMore, count, counted, say } from '../language.ts';
import { hanging, heading, styled, table } from '../terminal/layout.ts';
import { findingsView } from './findings.ts';

type Preflight = Result<'preflight', 'text'>;
type Rehearsal = NonNullable<Preflight['rehearsal']>;
type Recommendation = Result<'recommend', 'text'>;

const peopleShown = 8;

const section = (en: string, ja: string, lines: string[]) =>
  lines.length > 0 ? [...heading(say({ en, ja })), ...lines] : [];
const listed = (texts: string[]) => texts.flatMap((text) => hanging('  - ', text));
const numbers = (en: string, ja: string) => ({ title: say({ en, ja }), right: true });

const shiftsView = (shifts: Rehearsal['addedBy']) =>
  shifts.flatMap(({ what, why, count: all, certain, users, people }) => [
    ...hanging(
      '  ',
      say({
        en: `${what}: ${count(all)} (${count(certain)} certain). ${why}.`,
        ja: `${what}: ${count(all)} 件（うち確実 ${count(certain)} 件）。${why}`,
      }),
    ),
    ...hanging(
      '    ',
      [...users.slice(0, peopleShown), ...andMore(people - Math.min(users.length, peopleShown))].join(
        say({ en: ', ', ja: '、' }),
      ),
      'dim',
    ),
  ]);

const rehearsalView = ({ summary, size, totals, addedBy, avoidedBy, assumptions }: Rehearsal) => [
  ...section('Assumptions', '前提', listed(assumptions)),
  ...section('Incidents added', '増える事象', shiftsView(addedBy)),
  ...section('Incidents avoided', '防げる事象', shiftsView(avoidedBy)),
  ...section('Rehearsal', '事前確認の結果', [
    ...table([{}, numbers('As it was', '実際'), numbers('With the change', '変更後')])(
      totals.map(({ what, today, after }) => [what, count(today), count(after)]),
    ),
    '',
    ...summary.flatMap((text, index) => hanging('  ', text, index === 0 ? 'bold' : undefined)),
    ...hanging('  ', size),
  ]),
];

const stepsView = (steps: Preflight['parameters']) =>
  steps.flatMap(({ text, file, lines }) => [
    ...hanging('  - ', file === null ? text : `${file}: ${text}`),
    ...(lines?.split('\n') ?? []).map((line) => `      ${styled('cyan', line)}`),
  ]);

const recommendationView = ({ summary, tried, parameters }: NonNullable<Recommendation>) =>
  section('Recommendation', '推奨する変更', [
    ...table([numbers('Incidents', '事象'), numbers('Fewer by', '減る件数'), {}])(
      tried.map(({ label, incidents, fewer }) => [count(incidents), count(fewer), label]),
    ),
    '',
    ...hanging('  ', summary, 'bold'),
    ...stepsView(parameters),
  ]);

function tallyView({ to, tried, affected, users }: Preflight): string[] {
  if (to === null) return [];
  const tally = say({
    en: `Written on ${to} and read back: ${counted(tried, 'entry', 'entries')}. ${count(affected)} would not work, for ${counted(users, 'user', 'users')}.`,
    ja: `保存値 ${count(tried)} 件を ${to} に書き込んで読み出した場合、${count(affected)} 件に問題が出ます（対象のユーザ ${count(users)} 人）。`,
  });
  return ['', styled('bold', tally)];
}

/** The answer comes last, where it stays in view. */
export const preflightView = (
  summary: Summary,
  result: Preflight,
  recommendation: Recommendation,
): string[] => [
  // The last line of the findings counts the rules of `check`.
  ...findingsView(summary, { ...result, passed: [] }).slice(0, -2),
  ...tallyView(result),
  ...section('What else changes', 'その他の変化', listed(result.notes)),
  ...section('To make the change', '変更の手順', stepsView(result.parameters)),
  ...(result.rehearsal ? rehearsalView(result.rehearsal) : []),
  ...(recommendation ? recommendationView(recommendation) : []),
];
