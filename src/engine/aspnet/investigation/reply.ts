import type { Evidence } from '../../model/finding.ts';
import { delivery, mail } from '../../model/mail.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { code } from '../../model/tagged.ts';
import type { Cause } from './cause.ts';
import type { Weighed } from './weigh.ts';

const say = defineMessages('aspnet.reply', {
  lines: { en: '{first}\n{second}', ja: '{first}\n{second}' },
  paragraphs: { en: '{first}\n\n{second}', ja: '{first}\n\n{second}' },
  bullet: { en: '- {text}', ja: '・{text}' },
  numbered: { en: '{number}. {text}', ja: '{number}. {text}' },
  more: { en: 'and {count, number} more', ja: 'ほか {count, number} 件' },
  forUser: { en: 'For the people who use the site:\n{user}', ja: '【ご利用の方へ】\n{user}' },
  forAdmin: {
    en: 'For your administrator, we recommend the following:\n{admin}',
    ja: '【管理者の方へ】\n{admin}',
  },
  places: { en: 'These are the places concerned:', ja: '該当箇所は次のとおりです。' },
  corrected: { en: '{place}\n  Change to: {correction}', ja: '{place}\n  修正例: {correction}' },
  undecided: {
    en: 'Unfortunately, we could not identify the cause from this data alone.',
    ja: 'いただいたデータだけでは、原因を特定できませんでした。',
  },
  suggested: {
    en: 'The data does suggest these possible causes:',
    ja: 'データからは、次の原因が疑われます。',
  },
  questions: {
    en: 'To narrow it down, could you please answer the following?',
    ja: 'お手数ですが、原因を絞り込むため、次の点をお知らせください。',
  },
  things: { en: 'Could you please send us the following?', ja: '次の資料をお送りいただけますでしょうか。' },
  howToExport: {
    en: 'For SQL Server, a backup of the session database will do (in SQL Server Management Studio: Tasks > Back Up, full and copy-only). For Redis, run: redis-cli --rdb dump.rdb',
    ja: 'SQL Server の場合は、セッション用データベースのバックアップでかまいません（SQL Server Management Studio の「タスク」>「バックアップ」で、コピーのみの完全バックアップ）。Redis の場合は、redis-cli --rdb dump.rdb で取得できます。',
  },
  risk: { en: 'Please also note: {why} {remedy}', ja: 'なお、{why}{remedy}' },
  cleared: {
    en: 'We checked the causes in session handling that we know of, and found none of them in this data.',
    ja: 'セッションに関する既知の原因を確認しましたが、いただいたデータには該当するものが見つかりませんでした。',
  },
  odd: {
    en: 'The following remains unexplained:',
    ja: 'ただし、次の点については原因を確認できておりません。',
  },
  lookElsewhere: {
    en: 'The cause may lie elsewhere. Could you please check the application’s own logs and code for the time when it happened?',
    ja: 'セッション以外に原因がある可能性があります。お手数ですが、発生時刻のアプリケーションのログと、該当する処理をご確認ください。',
  },
});

const placesShown = 6;
/** A customer answers three questions, and gives up on ten. */
const questionsAsked = 3;

/** A mail has no steps beside it, so it carries the lines of the site's files that they cite. */
function placesOf(some: Weighed[]): Message[] {
  const cited = some.flatMap(({ findings }) => findings.flatMap(({ evidence }) => evidence));
  const worded = ({ summary, correction }: Evidence) =>
    correction ? say.corrected({ place: summary, correction: code(correction.text) }) : summary;
  const places = [...new Set(cited)].filter(({ file }) => file !== undefined).map(worded);
  const count = places.length - placesShown;
  return count > 0 ? [...places.slice(0, placesShown), say.more({ count })] : places;
}

const joined = (parts: Message[], by: typeof say.lines): Message =>
  parts.reduce((first, second) => by({ first, second }));

const list = (heading: Message, texts: Message[]): Message[] =>
  texts.length > 0 ? [joined([heading, ...texts.map((text) => say.bullet({ text }))], say.lines)] : [];

const replyOf = (...paragraphs: Message[]): Message => mail(joined(paragraphs, say.paragraphs));

export const replyWithNoCause = (odd: Message[]): Message =>
  replyOf(say.cleared(), ...list(say.odd(), odd), say.lookElsewhere());

export const replyWithCause = (found: Weighed[], why: Message, user: Message, admin: Message): Message =>
  replyOf(why, say.forUser({ user }), say.forAdmin({ admin }), ...list(say.places(), placesOf(found)));

/** What the data points to is named, and asked about first. `risks` are told with their remedies, having nothing left to ask. */
export function replyWithQuestions(
  suggested: Weighed[],
  rest: Weighed[],
  { things, needsExport }: { things: Message[]; needsExport: boolean },
  risks: Cause[],
): Message {
  const likeliestFirst = rest.toSorted(
    (a, b) => Number(b.cause.isCommon ?? 0) - Number(a.cause.isCommon ?? 0),
  );
  const unanswered = new Map(
    [...suggested, ...likeliestFirst].flatMap(({ asked, isAnswered, cause, findings }) =>
      asked && !isAnswered ? [[asked.id, { asked, cause, findings }] as const] : [],
    ),
  );
  const questions = [...unanswered.values()]
    .slice(0, questionsAsked)
    .flatMap(({ asked, cause, findings }, index) => [
      say.numbered({ number: index + 1, text: asked.question }),
      ...(cause.asksAboutPlaces ? findings : [])
        .flatMap(({ evidence }) => evidence)
        .slice(0, placesShown)
        .map(({ summary }) => say.bullet({ text: summary })),
    ]);
  return replyOf(
    say.undecided(),
    ...list(
      say.suggested(),
      suggested.filter(({ cause }) => !risks.includes(cause)).map(({ cause }) => cause.name),
    ),
    ...(questions.length > 0 ? [joined([say.questions(), ...questions], say.lines)] : []),
    ...list(say.things(), things),
    ...(needsExport ? [say.howToExport()] : []),
    ...(things.length > 0 ? [delivery()] : []),
    ...risks.map(({ why, remedy }) => say.risk({ why, remedy })),
  );
}
