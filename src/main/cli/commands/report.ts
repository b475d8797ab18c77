import { reportSections, type ReportSection } from '../../../../resources/texts/report.ts';
import { defineCommand, invalidValue, option } from '../command.ts';
import { withCase, type Summary } from '../engine.ts';
import { say } from '../language.ts';
import { inputsArgument } from '../options.ts';
import { Refused } from '../refusal.ts';
import { forceOption, formatOf, letterheadOptions, writeReport, type OutOptions } from '../report-file.ts';
import { print, tell } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

interface ReportOptions extends OutOptions {
  out: string;
  sections?: ReportSection[];
  allHistory?: boolean;
}

const nameOf = (section: ReportSection) =>
  section.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function parseSections(list: string): ReportSection[] {
  return list.split(/[\s,]+/).map((typed) => {
    const section = reportSections.find((each) => nameOf(each) === typed);
    if (!section) throw invalidValue();
    return section;
  });
}

function savedLine({ out, withNames }: ReportOptions, { terms }: Summary): string {
  return withNames
    ? say({
        en: `Saved to ${out}. It holds ${terms.names}, but no secrets.`,
        ja: `${out} に保存しました。秘密情報は含みませんが、${terms.names}を含みます。`,
      })
    : say({
        en: `Saved to ${out}. Secrets and personal data are replaced by aliases.`,
        ja: `${out} に保存しました。秘密情報と個人情報は別名に置き換えてあります。`,
      });
}

function saveReport(inputs: string[], options: ReportOptions): Promise<void> {
  const { out, force, sections, allHistory, withNames = false } = options;
  const format = /\.loupe$/i.test(out) ? 'loupe' : formatOf(out);
  if (format === 'loupe' && sections) {
    throw new Refused({
      code: 'usage',
      cause: say({ en: 'A shareable case has no sections.', ja: '共有用ケースでは、項目を選べません。' }),
      wayOut: say({ en: 'Leave out --sections.', ja: '--sections を外してください。' }),
    });
  }
  return withCase(inputs, options, async (ask, summary) => {
    const shared =
      format === 'loupe'
        ? await ask('share', { path: out, replace: force, withNames, allHistory })
        : undefined;
    if (!shared) await writeReport(ask, options, { sections });
    if (options.json) return print(jsonLines({ out, format, withNames, ...shared }));
    await tell(savedLine(options, summary));
    if (shared?.history) await tell(shared.history);
  });
}

const sectionNames = reportSections.map(nameOf).join(', ');

export const addReport = defineCommand(
  'report',
  { en: 'write a report or a case that is safe to send', ja: '社外に送れるレポートやケースを作成します' },
  [
    inputsArgument(),
    option(
      '--out <file>',
      'the file to write: .html, .md, .json, .csv, or .loupe for a shareable case',
      '保存先（.html、.md、.json、.csv。.loupe なら共有用ケース）',
    ).makeOptionMandatory(),
    option(
      '--sections <list>',
      `only these sections, separated by commas: ${sectionNames}`,
      `レポートに含める項目（カンマ区切り）: ${sectionNames}`,
    ).argParser(parseSections),
    option(
      '--all-history',
      'keep all days of history in a shareable case, even if it passes 25 MB',
      '25 MB を超える場合も、共有用ケースに全期間の履歴を含めます',
    ),
    forceOption(),
    ...letterheadOptions(),
  ],
  saveReport,
);
