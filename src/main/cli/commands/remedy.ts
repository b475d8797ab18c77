import { Option, type Command } from 'commander';
import type { Result, Severity } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { count, counted, language, say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { Refused } from '../refusal.ts';
import { print, remark } from '../terminal/output.ts';
import { inert, jsonLines } from '../terminal/text.ts';

interface RemedyOptions extends CommonOptions {
  rule?: string;
  endSessions?: string;
  severity?: Severity;
  look?: boolean;
  out?: string;
}

const noSubject = () =>
  new Refused({
    code: 'usage',
    cause: say({
      en: 'Either --rule or --end-sessions is required.',
      ja: '--rule か --end-sessions のどちらかが必要です。',
    }),
    wayOut: say({
      en: 'See `session-loupe remedy --help`.',
      ja: '使い方は `session-loupe remedy --help` で確認できます。',
    }),
  });

type Summary = Pick<Result<'saveRemedy'>, 'entries' | 'subject' | 'holdsSecrets'>;

const scopeOf = ({ entries, subject }: Summary) =>
  ({
    entries: { en: counted(entries, 'entry', 'entries'), ja: `保存値 ${count(entries)} 件` },
    sessions: { en: counted(entries, 'session', 'sessions'), ja: `セッション ${count(entries)} 件` },
    rights: { en: 'the rights of a login', ja: 'ログインの権限設定' },
  })[subject ?? 'entries'];

function warnOf({ holdsSecrets, subject }: Summary): void {
  if (!holdsSecrets) return;
  const ofSessions = {
    en: 'The script holds real session ids. Keep it out of tickets and reports.',
    ja: 'このスクリプトには実際のセッション ID が含まれます。チケットやレポートには添付しないでください。',
  };
  remark(
    say(
      subject
        ? ofSessions
        : {
            en: 'The script holds real session GUIDs or private key names. Keep it out of tickets and reports.',
            ja: 'このスクリプトには実際のセッション GUID や非公開のキー名が含まれます。チケットやレポートには添付しないでください。',
          },
    ),
  );
}

function remedy(inputs: string[], options: RemedyOptions): Promise<void> {
  const { rule, endSessions, severity, look, out, json } = options;
  const subject = rule === undefined ? endSessions && { endSessions } : { rule, severity };
  if (!subject) throw noSubject();
  const request = { ...subject, language, lookOnly: look };
  if (out === undefined) {
    return withCase(inputs, options, async (ask) => {
      const shown = await ask('printRemedy', request);
      await print(json ? jsonLines(shown) : [shown.script.trimEnd()]);
      warnOf(shown);
    });
  }
  return withCase(inputs, options, async (ask) => {
    const saved = await ask('saveRemedy', { ...request, path: out });
    const told = say({
      en: `Wrote ${out}, a script for ${scopeOf(saved).en}. Nothing was run.`,
      ja: `${scopeOf(saved).ja}のスクリプトを ${out} に保存しました。実行はしていません。`,
    });
    await print(json ? jsonLines({ ...saved, out }) : [inert(told)]);
    warnOf(saved);
  });
}

export function addRemedy(program: Command): void {
  const severityHelp = say({
    en: 'only the finding of this severity',
    ja: 'この重大度の検出事項だけを対象にします',
  });
  const command = program
    .command('remedy')
    .description(
      say({
        en: "write a script that cures a finding, or ends a person's sessions",
        ja: '検出事項の対処や、ユーザのセッションを終了するスクリプトを作成します',
      }),
    )
    .argument('<input...>', inputsHelp)
    .option(
      '--rule <id>',
      say({ en: "the finding's rule, such as duplicate-key", ja: '検出事項のルール（例: duplicate-key）' }),
    )
    .addOption(
      new Option(
        '--end-sessions <user>',
        say({
          en: "in place of --rule: end this person's sessions",
          ja: '--rule の代わりに、このユーザのセッションを終了します',
        }),
      ).conflicts(['rule', 'severity']),
    )
    .addOption(
      new Option('--severity <error|warning|info>', severityHelp).choices(['error', 'warning', 'info']),
    )
    .option(
      '--look',
      say({
        en: 'only the look-first part, which changes nothing',
        ja: 'データを変更しない事前確認の部分だけを出力します',
      }),
    )
    .option('--out <file>', say({ en: 'write to this new file', ja: '新しいファイルに保存します' }))
    .action((inputs: string[]): Promise<void> => remedy(inputs, command.optsWithGlobals()));
}
