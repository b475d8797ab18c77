import { harWithCookies } from '../../case/recordings/lost-cookie.ts';
import type { Verdict } from '../../model/investigation.ts';
import { stated } from '../../model/mail.ts';
import { defineMessages, just, sentences, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { startUpFiles } from '../checklist/start-up-files.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Inquiry } from './inquiry.ts';
import { oddities } from './oddities.ts';
import { replyWithCause, replyWithNoCause, replyWithQuestions } from './reply.ts';
import { sessionLine } from './signs.ts';
import { coveringFindings, quoted, type Weighed } from './weigh.ts';

const say = defineMessages('aspnet.verdict', {
  needData: { en: 'More is needed', ja: '情報不足' },
  notSession: { en: 'None of the known causes', ja: '既知の原因に該当なし' },
  also: { en: 'Also found: {names}.', ja: 'ほかに該当するもの：{names}。' },
  assumed: { en: 'This rests on an answer that was given.', ja: 'この結論は、入力された回答に基づきます。' },
  undecided: { en: 'The data does not settle the cause.', ja: 'このデータだけでは原因を特定できません。' },
  suggested: { en: 'It points to: {names}.', ja: 'データから疑われる原因：{names}。' },
  open: { en: 'Not ruled out: {names}.', ja: '除外できていない原因：{names}。' },
  answer: { en: 'Answer the questions in the steps.', ja: '各ステップの質問に回答してください。' },
  collect: { en: 'Collect: {things}.', ja: '次の資料を入手してください：{things}。' },
  store: {
    en: 'a whole export of the session table, or a Redis dump',
    ja: 'セッションのテーブル全体のエクスポートか Redis のダンプ',
  },
  session: {
    en: 'an export that holds the session that was named, which this one does not, taken while the trouble lasts',
    ja: '指定されたセッションを含む、事象の発生中のエクスポート（今回のデータには含まれていません）',
  },
  applications: {
    en: 'a whole export of ASPStateTempApplications',
    ja: 'ASPStateTempApplications テーブル全体のエクスポート',
  },
  config: {
    en: 'web.config (not encrypted, with its passwords and keys overwritten)',
    ja: 'web.config（暗号化せず、パスワードとキーの値を伏せたもの）',
  },
  source: vocabulary.siteCode,
  log: {
    en: 'the application’s log for the time of the trouble, from every node',
    ja: '発生時刻を含む、全ノードのアプリケーションのログ',
  },
  verboseLog: {
    en: 'the application’s log of the trouble from every node, with Microsoft.AspNetCore.Session at the Debug level',
    ja: 'Microsoft.AspNetCore.Session を Debug レベルにして再現したときの、全ノードのアプリケーションのログ',
  },
  odd: { en: 'Still odd: {things}', ja: '原因を確認できていない点：{things}' },
  disputed: {
    en: 'The answer to “{question}” is the opposite of what the data shows. Check the answer, and that the inputs are of the same system and time.',
    ja: '「{question}」への回答が、データと食い違っています。回答と、入力が同じシステム・同じ時点のものかを確認してください。',
  },
  cleared: {
    en: 'It is none of the causes that I know: the data or an answer speaks against each. That holds only if the inputs cover the moment of the trouble, and the cause may be one that is not on my list.',
    ja: '既知の原因のどれにも該当しません（データまたは回答により除外）。ただし、入力が事象の発生時点を含むことが前提で、未知の原因の可能性も残ります。',
  },
  lookElsewhere: {
    en: 'Look at the application’s own code and logs for the time of the trouble.',
    ja: '発生時刻のアプリケーションのログとコードを確認してください。',
  },
  stored: { en: 'As captured: {session}.', ja: '取得時点の状態：{session}。' },
  whichSite: {
    en: 'The store holds sessions of several applications, and this one is of {applications}. Check that the site’s files are that application’s.',
    ja: '保存先には複数のアプリケーションのセッションがあり、このセッションは {applications} のものです。サイトのファイルが同じアプリケーションのものか確認してください。',
  },
  judgedBy: {
    en: '{why} Only {by, select, store {the sessions were} other {the site’s files were}} used for this verdict.',
    ja: '{why}この判定には{by, select, store {セッションのデータ} other {サイトのファイル}}だけを使いました。',
  },
  remedies: {
    en: 'For the user: {user} For the administrator: {admin}',
    ja: 'ユーザの対処：{user}管理者の対処：{admin}',
  },
});

/** What the data shows outweighs what someone answered. */
export const decisiveOf = (all: Weighed[]): Weighed | undefined =>
  all.find(({ sign }) => sign.is === 'certain') ?? all.find(({ standing }) => standing === 'found');

const namesOf = (some: Weighed[], list: typeof say.also) =>
  some.length > 0 && list({ names: quoted(some.map(({ cause }) => cause)) });

const rulesOf = (some: Weighed[]) =>
  [...new Set(some.flatMap(({ findings }) => findings.map(({ rule }) => rule.text)))].map(plain);

type Conclusion = Pick<
  Verdict,
  'outcome' | 'label' | 'rules' | 'coveredBy' | 'summary' | 'adminRemedy' | 'reply' | 'script' | 'lacksFiles'
>;

function found(decisive: Weighed, all: Weighed[], userRemedy: Message, inquiry: Inquiry): Conclusion {
  const { outcome, name, why, remedy, replay } = decisive.cause;
  const isAssumed = decisive.sign.is !== 'certain';
  const script = replay?.(inquiry);
  const others = all.filter((each) => each.standing === 'found' && each !== decisive);
  const adminRemedy = sentences(remedy, ...others.map(({ cause }) => cause.remedy));
  const covering = [decisive, ...others].map(coveringFindings);
  return {
    outcome,
    label: name,
    rules: rulesOf([decisive, ...others]),
    ...(covering.every(({ length }) => length > 0) && { coveredBy: covering.flat().map(({ rule }) => rule) }),
    summary: sentences(why, isAssumed && say.assumed(), namesOf(others, say.also)),
    adminRemedy,
    reply: replyWithCause(
      [decisive, ...others],
      stated(sentences(why, ...others.map(({ cause }) => cause.why)), isAssumed ? 'assumed' : 'observed'),
      userRemedy,
      adminRemedy,
    ),
    script: script ? plain(JSON.stringify({ application: 'aspnet', ...script })) : null,
  };
}

function undecided(open: Weighed[], unchecked: Weighed[]): Conclusion {
  const isSuggested = ({ sign, findings, isAnswered }: Weighed) =>
    isAnswered ||
    findings.some(({ severity }) => severity !== 'info') ||
    ('evidence' in sign && !sign.isUsual && sign.evidence.length > 0);
  const lacks = new Set([
    ...open.flatMap(({ sign }) => ('wants' in sign && sign.wants) || []),
    ...unchecked.flatMap(({ sign }) => (sign.is === 'unknown' ? sign.lacks : [])),
  ]);
  if (lacks.has('verboseLog')) lacks.delete('log');
  const things = [...lacks].map((thing) => ({ ...say, har: harWithCookies, startUp: startUpFiles })[thing]());
  const needsExport = [...lacks].some((thing) => ['store', 'session', 'applications'].includes(thing));
  const hasQuestions = open.some(({ asked, isAnswered }) => asked && !isAnswered);
  const [suggested, rest] = [open.filter(isSuggested), open.filter((each) => !isSuggested(each))];
  const risks = open.filter(({ asked, isAnswered }) => !asked || isAnswered).map(({ cause }) => cause);
  const [lead = just([]), ...more] = [
    ...(hasQuestions || open.length + unchecked.length === 0 ? [say.answer()] : []),
    ...(things.length > 0 ? [say.collect({ things })] : []),
    ...risks.map(({ remedy }) => remedy),
  ];
  return {
    outcome: 'need-data',
    label: say.needData(),
    lacksFiles: things.length > 0,
    rules: rulesOf(open),
    summary: sentences(say.undecided(), namesOf(suggested, say.suggested), namesOf(rest, say.open)),
    adminRemedy: sentences(lead, ...more),
    reply: replyWithQuestions(suggested, rest, { things, needsExport }, risks),
    script: null,
  };
}

/** For the engineer: the state of the session that was named, and doubts that the inputs belong together. */
function remarksOn(inquiry: Inquiry, isDecided: boolean): Message[] {
  const { mismatch, owner, configs, study } = inquiry;
  const named = owner === undefined ? [] : inquiry.sessions('1');
  const isShared =
    named.length > 0 &&
    configs.length > 0 &&
    (study.replica.number('SELECT count(*) FROM pages WHERE entries > 0') ?? 0) > 1;
  return [
    ...(isDecided ? [] : named.map((each) => say.stored({ session: sessionLine(inquiry, each) }))),
    ...(isShared ? [say.whichSite({ applications: named.map(({ page }) => study.names.page(page)) })] : []),
    ...(mismatch ? [say.judgedBy({ why: mismatch.why, by: plain(mismatch.judgedBy) })] : []),
  ];
}

export function verdictOf(all: Weighed[], userRemedy: Message, inquiry: Inquiry, isLoss = false): Verdict {
  const decisive = decisiveOf(all);
  const open = all.filter(({ standing }) => standing === 'open');
  const unchecked = all.filter(({ standing }) => standing === 'unchecked');
  const disputed = all.filter(({ isDisputed }) => isDisputed);
  const odd = oddities(inquiry);
  const cleared: Conclusion = {
    outcome: 'not-session',
    label: say.notSession(),
    rules: [],
    summary: sentences(say.cleared(), odd[0] && say.odd({ things: sentences(odd[0], ...odd.slice(1)) })),
    adminRemedy: say.lookElsewhere(),
    reply: replyWithNoCause(odd),
    script: null,
  };
  const conclusion = decisive
    ? found(decisive, all, userRemedy, inquiry)
    : open.length + unchecked.length + disputed.length > 0
      ? undecided(open, unchecked)
      : cleared;
  const remedy = say.remedies({ user: userRemedy, admin: conclusion.adminRemedy });
  return {
    ...conclusion,
    summary: sentences(
      conclusion.summary,
      ...disputed.flatMap(({ asked }) => (asked ? say.disputed({ question: asked.question }) : [])),
      ...remarksOn(inquiry, decisive !== undefined),
    ),
    userRemedy,
    remedy,
    ...(decisive && { scripted: conclusion.rules }),
    cause: decisive && isLoss ? plain(decisive.cause.id) : null,
    fixedIn: null,
    moment: null,
    account: null,
  };
}
