import { common } from '../../../../resources/texts/common.ts';
import { letterheadTexts } from '../../../../resources/texts/letterhead.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import { sectionTitles as titles } from '../../../../resources/texts/report.ts';
import type { Text } from '../../model/message.ts';
import type { Phrase } from '../disclosed.ts';
import type { Report } from '../schema.ts';
import { actionBlocks, passedBlocks } from './actions.ts';
import { activityBlocks } from './activity.ts';
import { chartBlocks, settingTable, sourceBlocks } from './background.ts';
import { isFilled, paragraph, type Block, type Outline, type Section } from './blocks.ts';
import { diffBlocks } from './comparisons.ts';
import { findingBlocks, notCheckedTable, nothingFound } from './findings.ts';
import { incidentBlocks, reconciliationBlocks } from './history.ts';
import { investigationBlocks } from './investigations.ts';
import { loginBlocks } from './logins.ts';
import { preflightBlocks } from './rehearsal.ts';
import { summaryBlocks } from './summary.ts';
import { texts } from './texts.ts';
import { wordingIn, type Wording } from './wording.ts';

function headOf({ case: subject, cover = {}, withNames, language }: Report, t: Wording): Block[] {
  const coverFacts = t.given([
    [texts.addressee, cover.addressee],
    [letterheadTexts.ticket, cover.ticket],
    [texts.date, cover.date],
    [texts.company, cover.company],
    [texts.author, cover.author],
  ]);
  const headline = subject.headline.map(({ label, display: value, assumed }): [string, string] => [
    label,
    assumed ? t(texts.onlyAssumed, { value }) : value,
  ]);
  const { glossary, named, masked } = subject.terms;
  const remarks = [glossary, withNames ? named : masked, ...(subject.redacted ? [t(texts.redacted)] : [])];
  const warnings = [...(subject.partial ? [t(texts.partial)] : []), ...(subject.limits ?? [])];
  return [
    { kind: 'facts', facts: coverFacts, isCover: true },
    t.facts([[texts.subject, subject.name], ...headline]),
    paragraph(remarks.join(language === 'ja' ? '' : ' ')),
    ...warnings.map((text) => paragraph(text, 'warning')),
  ];
}

const noteBlocks = (notes: string[], t: Wording, spans: Phrase[], times: Report['noteTimes']): Block[] => [
  ...notes.flatMap((text, index): Block[] => [
    ...(times?.[index] ? [paragraph(times[index].replace(/T(.{5})/, ' $1 UTC'))] : []),
    { kind: 'quote', text, spans: spans[index] },
  ]),
  ...(notes.some((text) => /name-[\da-f]{6}/.test(text)) ? [paragraph(t(texts.partOfName))] : []),
];

export function outlineOf(report: Report, noteSpans: Phrase[]): Outline {
  const t = wordingIn(report.language);
  const section = <Part>(
    title: Text,
    part: Part | undefined,
    blocksOf: (part: Part, t: Wording, report: Report) => Block[],
  ): Section => ({ title: t(title), blocks: part ? blocksOf(part, t, report).filter(isFilled) : [] });
  const sections = [
    section(titles.summary, report.summary, summaryBlocks),
    section(titles.actions, report.actions, actionBlocks),
    section(texts.preflight, report.preflight, preflightBlocks),
    section(texts.diff, report.diff, diffBlocks),
    section(texts.notes, report.notes, (notes) => noteBlocks(notes, t, noteSpans, report.noteTimes)),
    section(texts.investigations, report.investigations, investigationBlocks),
    section(common.findings, report.findings, (all) =>
      all.length > 0
        ? findingBlocks(all, t, report.settings)
        : [nothingFound(!!report.case.requestsAlone, t)],
    ),
    section(common.incidents, report.incidents, incidentBlocks),
    section(titles.reconciliation, report.reconciliation, reconciliationBlocks),
    section(titles.passed, report.passed, passedBlocks),
    section(titles.notChecked, report.notChecked, (all) => [
      all.length > 0 ? notCheckedTable(all, t) : paragraph(t(texts.allChecked)),
    ]),
    section(titles.activity, report.activity, activityBlocks),
    section(titles.logins, report.logins, loginBlocks),
    section(overview.usage, report.charts, chartBlocks),
    section(titles.settings, report.settings, (all) => [settingTable(all, t)]),
    section(texts.sources, report.sources, sourceBlocks),
  ];
  const { flatSection, flatSubject, flatId, flatBadge, flatText } = texts;
  return {
    language: report.language,
    generator: report.generator,
    title: t(texts[`${report.kind}Title`]),
    head: headOf(report, t).filter(isFilled),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
    flatColumns: [flatSection, flatSubject, flatId, flatBadge, common.item, flatText].map((text) => t(text)),
  };
}
