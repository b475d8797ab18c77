import { argument, defineCommand, option, repeated } from '../command.ts';
import { withCase, withEngine, type Ask } from '../engine.ts';
import { say, t } from '../language.ts';
import { mailIn } from '../mail-file.ts';
import type { CommonOptions } from '../options.ts';
import { print, remark } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';

type SymptomsOptions = CommonOptions & { in?: string[] };

async function showSymptoms(typed: string[], options: SymptomsOptions): Promise<void> {
  const words = typed.join(' ') === '-' ? await mailIn('-') : typed.join(' ');
  async function work(ask: Ask): Promise<void> {
    const found = (await ask('symptoms', { words })).map(({ id, title }) => ({ id, title }));
    if (options.json) return print(jsonLines(found));
    if (found.length > 0)
      return show(
        t.table(found, [
          ['', 'id', 'code'],
          ['', 'title'],
        ]),
      );
    remark(
      say({
        en: 'No symptom fits these words. Give none for the whole list.',
        ja: '該当する症状はありません。語句を省略すると、すべての症状を表示します。',
      }),
    );
  }
  return options.in ? withCase(options.in, options, work) : withEngine(options, work);
}

export const addSymptoms = defineCommand(
  'symptoms',
  { en: "find the symptoms that fit a customer's words", ja: '問い合わせの文面から症状を探します' },
  [
    argument(
      '[words...]',
      'a mail or an error text, or - for standard input',
      'メールの本文やエラー文、または -（標準入力）',
    ),
    option(
      '--in <input>',
      'rank by what happened in this case, among the symptoms of its system; may be repeated',
      'このケースで実際に起きたことを優先し、そのシステムの症状から探します（複数可）',
    ).argParser(repeated),
  ],
  showSymptoms,
);
