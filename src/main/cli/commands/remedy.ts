import { remedy } from '../../../../resources/texts/remedy.ts';
import type { Result, Severity } from '../../../engine/api/protocol.ts';
import { defineCommand, option } from '../command.ts';
import { withCase } from '../engine.ts';
import { language, say, t } from '../language.ts';
import { inputsArgument, newFileOption, type CommonOptions } from '../options.ts';
import { Refused } from '../refusal.ts';
import { print, remark, tell } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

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

const written = {
  en: 'Wrote {out}, a script for {subject, select, rights {the rights of a login} sessions {{entries, plural, one {# session} other {# sessions}}} other {{entries, plural, one {# entry} other {# entries}}}}. Nothing was run.',
  ja: '{subject, select, rights {ログインの権限設定} sessions {セッション {entries, number} 件} other {保存値 {entries, number} 件}}のスクリプトを {out} に保存しました。実行はしていません。',
};

function warnOf({ holdsSecrets, subject }: Pick<Result<'saveRemedy'>, 'subject' | 'holdsSecrets'>): void {
  if (holdsSecrets) remark(t(subject ? remedy.sessionIds : remedy.secrets));
}

function writeRemedy(inputs: string[], options: RemedyOptions): Promise<void> {
  const { rule, endSessions, severity, look, out, json } = options;
  const subject = rule === undefined ? endSessions && { endSessions } : { rule, severity };
  if (!subject) throw noSubject();
  const request = { ...subject, language, lookOnly: look };
  return withCase(inputs, options, async (ask) => {
    if (out === undefined) {
      const shown = await ask('printRemedy', request);
      await print(json ? jsonLines(shown) : [shown.script.trimEnd()]);
      warnOf(shown);
      return;
    }
    const saved = await ask('saveRemedy', { ...request, path: out });
    await (json
      ? print(jsonLines({ ...saved, out }))
      : tell(t(written, { ...saved, subject: saved.subject ?? 'entries', out })));
    warnOf(saved);
  });
}

export const addRemedy = defineCommand(
  'remedy',
  {
    en: "write a script that cures a finding, or ends a person's sessions",
    ja: '検出事項の対処や、ユーザのセッションを終了するスクリプトを作成します',
  },
  [
    inputsArgument(),
    option(
      '--rule <id>',
      "the finding's rule, such as duplicate-key",
      '検出事項のルール（例: duplicate-key）',
    ),
    option(
      '--end-sessions <user>',
      "in place of --rule: end this person's sessions",
      '--rule の代わりに、このユーザのセッションを終了します',
    ).conflicts(['rule', 'severity']),
    option(
      '--severity <error|warning|info>',
      'only the finding of this severity',
      'この重大度の検出事項だけを対象にします',
    ).choices(['error', 'warning', 'info']),
    option(
      '--look',
      'only the look-first part, which changes nothing',
      'データを変更しない事前確認の部分だけを出力します',
    ),
    newFileOption(),
  ],
  writeRemedy,
);
