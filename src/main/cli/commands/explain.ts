import { investigate } from '../../../../resources/texts/investigate.ts';
import type { Request, Result } from '../../../engine/api/protocol.ts';
import { inert } from '../../../engine/report/formats/terminal.ts';
import type { Line, Section } from '../../../engine/report/outline/blocks.ts';
import {
  answerText,
  stepTable,
  verdictCard,
  type Supposition,
} from '../../../engine/report/outline/investigations.ts';
import { defineCommand, option } from '../command.ts';
import { withCase } from '../engine.ts';
import { say, t } from '../language.ts';
import { mailIn } from '../mail-file.ts';
import { questionOfMail, understoodSection } from '../mail-question.ts';
import { inputsArgument, siteOption, userOption } from '../options.ts';
import { letterheadIn, letterheadOptions, outOptions, writeReport, type OutOptions } from '../report-file.ts';
import { print } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';

type ExplainOptions = OutOptions & Request<'explain'> & { reply?: boolean; mail?: string };

const asked = (question: Supposition): Line[] => [
  `? ${answerText(question) ?? question.label}`,
  {
    text: `  --suppose ${question.name}=${question.options.map(({ value }) => value).join('|')}`,
    tone: 'info',
  },
];

function alternativesSection({ browsers, incidents }: Result<'alternatives', 'text'>): Section {
  const others = [
    ...incidents.map(({ when, label }) => ({ flag: `--when ${when}`, label })),
    ...(browsers.length > 1 ? browsers.map(({ owner, label }) => ({ flag: `--owner ${owner}`, label })) : []),
  ];
  const table = t.table(others, [
    ['', 'flag', 'code'],
    ['', 'label'],
  ]);
  return { title: say({ en: 'Other incidents and browsers', ja: 'ほかの事象とブラウザ' }), blocks: [table] };
}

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
    if (options.json) return print(jsonLines({ ...explanation, ...alternatives, mail: mail?.understood }));
    const steps = explanation.steps.map((step) => ({
      ...step,
      title: `${step.title}: ${step.question}`,
      evidence: step.evidence.map((each) => ({ ...each, summary: `- ${each.summary}` })),
    }));
    // The verdict comes after its steps, where it stays in view.
    return show(
      ...(mail ? [understoodSection(mail)] : []),
      { title: explanation.title, blocks: [stepTable(steps, asked, t)] },
      { title: t(investigate.verdict), blocks: [{ ...verdictCard(explanation, t), title: '' }] },
      alternativesSection(alternatives),
    );
  });
}

function addSupposition(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = '', value = ''] = text.split('=');
  return { ...earlier, [name]: value };
}

export const addExplain = defineCommand(
  'explain',
  { en: 'find the cause of one complaint', ja: '問い合わせの原因を調査します' },
  [
    inputsArgument(),
    option(
      '--mail <file>',
      "the customer's mail, from which to take the symptom, person, table and time",
      '問い合わせのメール。症状、ユーザ、テーブル、時刻を読み取ります',
    ),
    option('--symptom <id>', 'the symptom, such as filter-lost', '症状（例: filter-lost）').conflicts('key'),
    option(
      '--key <key>',
      'a key or its alias, in place of a symptom',
      '症状の代わりに指定するキーまたはその別名',
    ),
    userOption(),
    option('--owner <owner>', 'one browser, such as browser-3', '対象のブラウザ（例: browser-3）'),
    option('--url <url>', 'the address of the screen', '画面の URL').conflicts(['page', 'site']),
    option('--page <page>', 'a page, such as items/5', 'ページ（例: items/5）').conflicts('site'),
    siteOption(),
    option(
      '--when <time>',
      'when it happened, such as "2026-10-05 13:01"',
      '発生時刻（例: "2026-10-05 13:01"）',
    ),
    option(
      '--suppose <name=value>',
      'change an answer, such as saveType=user; may be repeated',
      '仮定を指定します（例: saveType=user。複数可）',
    ).argParser(addSupposition),
    option('--reply', 'print only the reply to the customer', 'お客様への返信文だけを出力します'),
    option(
      '--signature <text>',
      'ends the reply, in place of company and author',
      '返信文の署名（既定は会社名と氏名）',
    ).env('LOUPE_SIGNATURE'),
    ...letterheadOptions(),
    ...outOptions(),
  ],
  explain,
);
