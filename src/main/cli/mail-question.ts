import { common } from '../../../resources/texts/common.ts';
import { investigate } from '../../../resources/texts/investigate.ts';
import type { Request, Result } from '../../engine/api/protocol.ts';
import type { Section } from '../../engine/report/outline/blocks.ts';
import type { Ask } from './engine.ts';
import { say, t } from './language.ts';
import { Refused } from './refusal.ts';

type Question = Request<'explain'>;
type Reading = Result<'readMail', 'text'>[number];

export interface MailQuestion {
  question: Question;
  /** For the engineer to confirm. */
  understood: Pick<Reading, 'people' | 'tables' | 'logged'> & Question & { otherSymptoms: string[] };
  /** The symptom and the other candidates, each by its title and id. */
  titles: string[];
}

function unsettled(option: '--user' | '--site', names: string[]): Refused {
  const [en, ja] = option === '--user' ? ['person', 'ユーザ'] : ['table', 'テーブル'];
  return new Refused({
    code: 'unclear-mail',
    cause: say(
      names.length > 0
        ? {
            en: `The mail fits more than one ${en}: ${names.join(', ')}.`,
            ja: `メールに該当する${ja}が複数あります: ${names.join('、')}`,
          }
        : {
            en: `The mail names no ${en} that the case has.`,
            ja: `ケースに含まれる${ja}が、メールの中に見つかりません。`,
          },
    ),
    wayOut: say({ en: `Add ${option}.`, ja: `${option} を指定してください。` }),
  });
}

/** The question that a mail asks. What was given as an option stands. */
export async function questionOfMail(ask: Ask, text: string, given: Question): Promise<MailQuestion> {
  const [first, ...others] = await ask('readMail', {
    text,
    symptom: given.symptom,
    user: given.user,
    site: given.site,
  });
  if (!first)
    throw new Refused({
      code: 'no-symptom-in-mail',
      cause: say({ en: 'No symptom fits the mail.', ja: 'メールの内容に該当する症状がありません。' }),
      wayOut: say({
        en: 'Add --symptom. The symptoms command lists them all.',
        ja: '--symptom を指定してください。症状の一覧は symptoms コマンドで表示できます。',
      }),
    });
  const { symptom, people, tables, logged } = first;
  const isPlaced = (given.url ?? given.page) !== undefined;
  const question: Question = {
    ...first.question,
    ...(isPlaced && { url: undefined, site: undefined }),
    ...Object.fromEntries(Object.entries<unknown>({ ...given }).filter(([, value]) => value !== undefined)),
  };
  if ((question.user ?? question.owner) === undefined && (symptom.person === 'needed' || people.length > 1))
    throw unsettled('--user', people);
  if (!isPlaced && tables.length > 1) throw unsettled('--site', tables);
  const otherSymptoms = others.slice(0, 2).map((other) => other.symptom.id);
  return {
    question,
    understood: { ...question, people, tables: isPlaced ? [] : tables, logged, otherSymptoms },
    titles: [first, ...others.slice(0, 2)].map(({ symptom: { title, id } }) => `${title} (${id})`),
  };
}

export const understoodSection = ({ understood, titles }: MailQuestion): Section => ({
  title: say({ en: 'Read from the mail', ja: 'メールから読み取った内容' }),
  blocks: [
    t.facts([
      [common.symptom, titles[0]],
      [common.user, understood.people.join(', ')],
      [investigate.place, understood.tables.join(', ')],
      [investigate.when, understood.when?.replace('T', ' ').replace(/\.\d+$/, '')],
      [investigate.logged, understood.logged],
      [{ en: 'Or else', ja: 'ほかの候補' }, titles.slice(1).join(', ')],
    ]),
  ],
});
