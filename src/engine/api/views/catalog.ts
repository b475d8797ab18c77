import { applications } from '../../api.ts';
import type { CaseApplication } from '../../case/application.ts';
import type { Catalog, KeyArticle, OwnerArticle } from '../../model/catalog.ts';
import { languages } from '../../model/message.ts';
import { disclose } from '../../report/disclose.ts';

function articleOf<Article extends KeyArticle | OwnerArticle>(
  articles: Article[],
  kind: string | undefined,
): Article {
  const article =
    articles.find((each) => each.kind.text === kind) ?? articles.find((each) => each.kind.text === 'unknown');
  if (!article) throw new Error('The catalog has no article for unknown names');
  return article;
}

const catalogOf = (some: CaseApplication[]): Catalog => ({
  keys: some.flatMap(({ catalog }) => catalog.keys),
  owners: some.flatMap(({ catalog }) => catalog.owners),
});

/** No two applications share the name of a kind. */
export const keyArticle = (kind: string | undefined): KeyArticle =>
  articleOf(catalogOf(applications).keys, kind);
export const ownerArticle = (kind: string | undefined): OwnerArticle =>
  articleOf(catalogOf(applications).owners, kind);

/** Width, case and a closing full stop do not count, so that a pasted message is found. */
const loosely = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.。](?=\s|$)/g, '');

const textsOf = (node: unknown): string[] =>
  typeof node === 'string'
    ? [node]
    : typeof node === 'object' && node !== null
      ? Object.values(node).flatMap(textsOf)
      : [];

const searchTexts = new WeakMap<object, { all: string; heading: string }>();

function searchText(article: KeyArticle | OwnerArticle): { all: string; heading: string } {
  const inWords = (part: unknown) =>
    loosely(
      languages
        .flatMap((language) => textsOf(disclose(part, { language, audience: 'outside', form: 'text' }, '')))
        .join('\n'),
    );
  const texts = searchTexts.get(article) ?? {
    all: inWords(article),
    heading: inWords([article.pattern, article.title]),
  };
  searchTexts.set(article, texts);
  return texts;
}

/** Best first: the key itself, then a match in the heading, then one anywhere. With no case, of every application. */
export function searchCatalog(text: string, application?: CaseApplication): Catalog {
  const catalog = catalogOf(application ? [application] : applications);
  const words = loosely(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return catalog;
  const named = (application ?? applications[0]).keyKindOf(text.trim());
  const rank = (article: KeyArticle | OwnerArticle) => {
    if (article === keyArticle(named) && named !== 'unknown') return 3;
    const { all, heading } = searchText(article);
    return [heading, all].filter((part) => words.every((word) => part.includes(word))).length;
  };
  const matching = <Article extends KeyArticle | OwnerArticle>(articles: Article[]) =>
    articles.filter((article) => rank(article) > 0).sort((a, b) => rank(b) - rank(a));
  return { keys: matching(catalog.keys), owners: matching(catalog.owners) };
}
