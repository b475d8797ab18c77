import type { CaseApplication } from '../../case/application.ts';
import type { KeyArticle, OwnerArticle } from '../../model/catalog.ts';
import { partsOf, sentencesOf } from '../../model/mail-body.ts';
import { languages } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { disclose } from '../../report/disclose.ts';
import { fold } from './fold.ts';
import { LiteralIndex } from './literal.ts';
import { SayingIndex } from './sayings.ts';
import { symptomsIn } from './symptoms.ts';

type Article = KeyArticle | OwnerArticle;

const textsOf = (node: unknown): string[] =>
  typeof node === 'string'
    ? [node]
    : typeof node === 'object' && node !== null
      ? Object.values(node).flatMap(textsOf)
      : [];

/** A part of a result, in every language. */
export const wordingsOf = (part: unknown): string[] =>
  languages.flatMap((language) =>
    textsOf(disclose(part, { language, audience: 'outside', form: 'text' }, '')),
  );

/** A key and an owner may share the name of a kind. */
const idOf = (article: Article) => `${'scope' in article ? 'key' : 'owner'} ${article.kind.text}`;

const indexesOf = oncePer(({ catalog: { keys, owners }, phrasebook }: CaseApplication) => ({
  literal: new LiteralIndex(
    [...keys, ...owners].map((article) => ({
      id: idOf(article),
      heading: wordingsOf([article.pattern, article.title]).join('\n'),
      body: wordingsOf(article).join('\n'),
    })),
  ),
  sayings: new SayingIndex(
    Object.fromEntries(keys.map((key) => [idOf(key), [[phrasebook.keys[key.kind.text] ?? '']]])),
  ),
  // People quote the first sentence of a message.
  messages: new Map(
    keys.map((key) => [
      idOf(key),
      wordingsOf(key.screenMessages).map((text) => fold(sentencesOf(text)[0] ?? text).text),
    ]),
  ),
}));

/**
 * How well each article fits, 0 if not at all. Best first: the key itself, its heading, its message on the screen,
 * a complaint of its symptom, a phrase for it, and then any word of it.
 */
export function articleRanker(application: CaseApplication, text: string): (article: Article) => number {
  const { literal, sayings, messages } = indexesOf(application);
  const { body } = partsOf(text);
  const named = application.keyKindOf(text.trim());
  const [inHeading, inBody] = [literal.find(body, 'heading'), literal.find(body, 'body')];
  const called = sayings.find(sentencesOf(body)).map(({ id }) => id);
  const folded = fold(body).text;
  const said = symptomsIn(application, text).fits.filter(({ extent }) => extent !== 'topic');
  const likeliest = said.filter(({ score }) => score >= (said[0]?.score ?? 0) * 0.8).map(({ id }) => id);
  return (article) => {
    const id = idOf(article);
    const explains = (symptoms: string[]) =>
      'scope' in article && article.symptoms.some((each) => symptoms.includes(each.id.text));
    return [
      named !== 'unknown' && id === `key ${named}`,
      inHeading.includes(id),
      messages.get(id)?.some((message) => folded.includes(message)) ?? false,
      explains(likeliest.slice(0, 1)),
      called.includes(id),
      explains(likeliest),
      inBody.includes(id),
    ].reduce((rank, holds) => rank * 2 + Number(holds), 0);
  };
}
