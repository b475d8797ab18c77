import { Option, type Command } from 'commander';
import type { Request } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { addLetterhead, letterheadIn } from '../letterhead.ts';
import { mailIn } from '../mail-file.ts';
import { questionOfMail, understoodView } from '../mail-question.ts';
import { inputsHelp } from '../options.ts';
import { forceOption, outOption, writeReport, type OutOptions } from '../report-file.ts';
import { print } from '../terminal/output.ts';
import { inert, jsonLines } from '../terminal/text.ts';

type ExplainOptions = OutOptions & Request<'explain'> & { reply?: boolean; mail?: string };

async function explain(inputs: string[], options: ExplainOptions): Promise<void> {
  const { symptom, key, user, owner, site, url, page, when, suppose } = options;
  const given = { symptom, key, user, owner, site, url, page, when, suppose };
  const text = options.mail === undefined ? undefined : await mailIn(options.mail);
  return withCase(inputs, options, async (ask) => {
    const mail = text === undefined ? undefined : await questionOfMail(ask, text, given);
    const question = mail?.question ?? given;
    const letter = options.json || options.reply ? { ...letterheadIn(options), inReplyTo: text } : undefined;
    const explanation = await ask('explain', { ...question, letter });
    await writeReport(ask, options, { subject: { explain: question } });
    if (options.reply && !options.json) return print(explanation.verdict.reply.split('\n').map(inert));
    const alternatives = await ask('alternatives', question);
    await print(
      options.json
        ? jsonLines({ ...explanation, ...alternatives, mail: mail?.understood })
        : [
            ...(mail ? understoodView(mail) : []),
            ...(await import('../views/explanation.ts')).explanationView(explanation, alternatives),
          ],
    );
  });
}

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description(say({ en: 'find the cause of one complaint', ja: '問い合わせの原因を調査します' }))
    .argument('<input...>', inputsHelp)
    .action((inputs: string[]): Promise<void> => explain(inputs, command.optsWithGlobals()));
  const option = (flags: string, en: string, ja: string) => {
    const added = new Option(flags, say({ en, ja }));
    command.addOption(added);
    return added;
  };
  option(
    '--mail <file>',
    "the customer's mail, from which to take the symptom, person, table and time",
    '問い合わせのメール。症状、ユーザ、テーブル、時刻を読み取ります',
  );
  option('--symptom <id>', 'the symptom, such as filter-lost', '症状（例: filter-lost）').conflicts('key');
  option(
    '--key <key>',
    'a key or its alias, in place of a symptom',
    '症状の代わりに指定するキーまたはその別名',
  );
  option('--user <user>', "the person's login, id, name or alias", 'ユーザのログイン ID、ID、氏名、別名');
  option('--owner <owner>', 'one browser, such as browser-3', '対象のブラウザ（例: browser-3）');
  option('--url <url>', 'the address of the screen', '画面の URL').conflicts(['page', 'site']);
  option('--page <page>', 'a page, such as items/5', 'ページ（例: items/5）').conflicts('site');
  option('--site <site>', "a site's id, title or alias", 'サイトの ID、タイトル、別名');
  option(
    '--when <time>',
    'when it happened, such as "2026-10-05 13:01"',
    '発生時刻（例: "2026-10-05 13:01"）',
  );
  option(
    '--suppose <name=value>',
    'change an answer, such as saveType=user; may be repeated',
    '仮定を指定します（例: saveType=user。複数可）',
  ).argParser((text, earlier: Record<string, string> | undefined) => {
    const [name = '', value = ''] = text.split('=');
    return { ...earlier, [name]: value };
  });
  option('--reply', 'print only the reply to the customer', 'お客様への返信文だけを出力します');
  option(
    '--signature <text>',
    'ends the reply, in place of company and author',
    '返信文の署名（既定は会社名と氏名）',
  ).env('LOUPE_SIGNATURE');
  addLetterhead(command);
  command.addOption(outOption()).addOption(forceOption());
}
