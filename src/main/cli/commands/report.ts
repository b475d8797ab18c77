import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Request } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { addLetterhead } from '../letterhead.ts';
import { inputsHelp } from '../options.ts';
import { Refused } from '../refusal.ts';
import { forceOption, formatOf, writeReport, type OutOptions } from '../report-file.ts';
import { print } from '../terminal/output.ts';
import { inert, jsonLines } from '../terminal/text.ts';

type Section = NonNullable<Request<'report'>['sections']>[number];

interface ReportOptions extends OutOptions {
  out: string;
  sections?: Section[];
  allHistory?: boolean;
}

const sectionNames: Record<Section, string> = {
  summary: 'summary',
  actions: 'actions',
  notes: 'notes',
  investigations: 'investigations',
  findings: 'findings',
  incidents: 'incidents',
  reconciliation: 'reconciliation',
  passed: 'passed',
  notChecked: 'not-checked',
  activity: 'activity',
  logins: 'logins',
  charts: 'charts',
  settings: 'settings',
  sources: 'sources',
};

function parseSections(list: string): Section[] {
  return list.split(/[\s,]+/).map((typed) => {
    const section = (Object.keys(sectionNames) as Section[]).find((id) => sectionNames[id] === typed);
    if (!section) throw new InvalidArgumentError('');
    return section;
  });
}

function savedLine({ out, withNames }: ReportOptions): string {
  return withNames
    ? say({
        en: `Saved to ${out}. It holds logins, names and site titles (for ASP.NET, item and class names), but no secrets.`,
        ja: `${out} に保存しました。秘密情報は含みませんが、ログイン ID、氏名、サイト名（ASP.NET では項目名とクラス名）を含みます。`,
      })
    : say({
        en: `Saved to ${out}. Secrets and personal data are replaced by aliases.`,
        ja: `${out} に保存しました。秘密情報と個人情報は別名に置き換えてあります。`,
      });
}

function report(inputs: string[], options: ReportOptions): Promise<void> {
  const { out, force, sections, allHistory, withNames = false } = options;
  const format = /\.loupe$/i.test(out) ? 'loupe' : formatOf(out);
  if (format === 'loupe' && sections) {
    throw new Refused({
      code: 'usage',
      cause: say({ en: 'A shareable case has no sections.', ja: '共有用ケースでは、項目を選べません。' }),
      wayOut: say({ en: 'Leave out --sections.', ja: '--sections を外してください。' }),
    });
  }
  return withCase(inputs, options, async (ask) => {
    const shared =
      format === 'loupe'
        ? await ask('share', { path: out, replace: force, withNames, allHistory })
        : undefined;
    if (!shared) await writeReport(ask, options, { sections });
    const lines = [savedLine(options), shared?.history ?? []].flat();
    await print(options.json ? jsonLines({ out, format, withNames, ...shared }) : lines.map(inert));
  });
}

export function addReport(program: Command): void {
  const all = Object.values(sectionNames).join(', ');
  const sectionsHelp = say({
    en: `only these sections, separated by commas: ${all}`,
    ja: `レポートに含める項目（カンマ区切り）: ${all}`,
  });
  const command = program
    .command('report')
    .description(
      say({
        en: 'write a report or a case that is safe to send',
        ja: '社外に送れるレポートやケースを作成します',
      }),
    )
    .argument('<input...>', inputsHelp)
    .requiredOption(
      '--out <file>',
      say({
        en: 'the file to write: .html, .md, .json, .csv, or .loupe for a shareable case',
        ja: '保存先（.html、.md、.json、.csv。.loupe なら共有用ケース）',
      }),
    )
    .addOption(new Option('--sections <list>', sectionsHelp).argParser(parseSections))
    .option(
      '--all-history',
      say({
        en: 'keep all days of history in a shareable case, even if it passes 25 MB',
        ja: '25 MB を超える場合も、共有用ケースに全期間の履歴を含めます',
      }),
    )
    .addOption(forceOption())
    .action((inputs: string[]): Promise<void> => report(inputs, command.optsWithGlobals()));
  addLetterhead(command);
}
