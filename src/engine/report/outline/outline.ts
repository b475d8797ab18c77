import { plain } from '../../model/tagged.ts';
import type { Phrase } from '../disclosed.ts';
import type { Report } from '../schema.ts';
import { actionBlocks, passedBlocks } from './actions.ts';
import { activityBlocks } from './activity.ts';
import { chartBlocks, settingBlocks, sourceBlocks } from './background.ts';
import type { Block, Fact, Outline, Section } from './blocks.ts';
import { diffBlocks } from './comparisons.ts';
import { findingBlocks, given, notCheckedBlocks, summaryBlocks } from './findings.ts';
import { incidentBlocks, reconciliationBlocks } from './history.ts';
import { investigationBlocks } from './investigations.ts';
import { loginBlocks } from './logins.ts';
import { preflightBlocks } from './rehearsal.ts';
import { wordingIn, type Wording } from './texts.ts';

const coverFacts = (cover: Report['cover'], t: Wording): Fact[] =>
  given(
    (['addressee', 'ticket', 'date', 'company', 'author'] as const).map((name) => [
      t(name),
      cover?.[name] ?? '',
    ]),
  );

function headOf({ case: subject, cover, withNames, language }: Report, t: Wording): Block[] {
  const facts = subject.headline.map(({ label, display, assumed }): Fact => [
    label,
    assumed ? t('onlyAssumed', { value: plain(display) }) : display,
  ]);
  const remarks = [
    ...(subject.items
      ? [t('itemTerms'), t(withNames ? 'itemsNamed' : 'itemsMasked')]
      : [t('terms'), t(withNames ? 'named' : 'masked')]),
    ...(subject.redacted ? [t('redacted')] : []),
  ];
  return [
    ...(cover ? [{ kind: 'facts', facts: coverFacts(cover, t), isCover: true } as const] : []),
    { kind: 'facts', facts: [[t('subject'), subject.name], ...facts] },
    { kind: 'text', text: remarks.join(language === 'ja' ? '' : ' ') },
    ...(subject.partial ? [{ kind: 'text', text: t('partial'), tone: 'warning' } as const] : []),
    ...(subject.limits ?? []).map((text) => ({ kind: 'text', text, tone: 'warning' }) as const),
  ];
}

const noteBlocks = (notes: string[], t: Wording, spans: Phrase[], times: Report['noteTimes']): Block[] => [
  ...notes.flatMap((text, index): Block[] => [
    ...(times?.[index] ? [{ kind: 'text', text: times[index].replace(/T(.{5})/, ' $1 UTC') } as const] : []),
    { kind: 'quote', text, spans: spans[index] },
  ]),
  ...(notes.some((text) => /name-[\da-f]{6}/.test(text))
    ? [{ kind: 'text', text: t('partOfName') } as const]
    : []),
];

export function outlineOf(report: Report, noteSpans: Phrase[]): Outline {
  const t = wordingIn(report.language);
  function section<Name extends keyof Report & Parameters<Wording>[0]>(
    name: Name,
    blocksOf: (part: NonNullable<Report[Name]>, t: Wording, report: Report) => Block[],
  ): Section {
    const part = report[name];
    return { title: t(name), blocks: part ? blocksOf(part, t, report) : [] };
  }
  const sections = [
    section('summary', summaryBlocks),
    section('actions', actionBlocks),
    section('preflight', preflightBlocks),
    section('diff', diffBlocks),
    section('notes', (notes) => noteBlocks(notes, t, noteSpans, report.noteTimes)),
    section('investigations', investigationBlocks),
    section('findings', findingBlocks),
    section('incidents', incidentBlocks),
    section('reconciliation', reconciliationBlocks),
    section('passed', passedBlocks),
    section('notChecked', notCheckedBlocks),
    section('activity', activityBlocks),
    section('logins', (logins) => loginBlocks(logins, report.language)),
    section('charts', chartBlocks),
    section('settings', settingBlocks),
    section('sources', sourceBlocks),
  ];
  return {
    language: report.language,
    generator: report.generator,
    title: t(`${report.kind}Title`),
    head: headOf(report, t),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
    flatColumns: (['Section', 'Subject', 'Id', 'Badge', 'Item', 'Text'] as const).map((name) =>
      t(`flat${name}`),
    ),
  };
}
