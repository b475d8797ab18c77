import { applications } from '../../api.ts';
import type { CaseApplication } from '../../case/application.ts';
import type { Catalogs, KeyArticle, OwnerArticle } from '../../model/catalog.ts';
import { languages } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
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

const catalogs = new Map<CaseApplication | undefined, Catalogs>();

/** Of one application, or of all. Each row of a list asks for it, so it is kept. */
function catalogOf(application?: CaseApplication): Catalogs {
  const some = application ? [application] : applications;
  const catalog = catalogs.get(application) ?? {
    keys: some.flatMap(({ name, catalog }) => catalog.keys.map((key) => ({ ...key, system: plain(name) }))),
    owners: some.flatMap(({ name, catalog }) =>
      catalog.owners.map((owner) => ({ ...owner, system: plain(name) })),
    ),
  };
  catalogs.set(application, catalog);
  return catalog;
}

/** No two applications share the name of a kind. */
export const keyArticle = (kind: string | undefined): KeyArticle => articleOf(catalogOf().keys, kind);
export const ownerArticle = (kind: string | undefined): OwnerArticle => articleOf(catalogOf().owners, kind);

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
export function searchCatalog(text: string, application?: CaseApplication): Catalogs {
  const catalog = catalogOf(application);
  const words = loosely(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return catalog;
  const named = (application ?? applications[0]).keyKindOf(text.trim());
  const rank = (article: KeyArticle | OwnerArticle) => {
    if ('scope' in article && article.kind.text === named && named !== 'unknown') return 3;
    const { all, heading } = searchText(article);
    return [heading, all].filter((part) => words.every((word) => part.includes(word))).length;
  };
  const matching = <Article extends KeyArticle | OwnerArticle>(articles: Article[]) =>
    articles.filter((article) => rank(article) > 0).sort((a, b) => rank(b) - rank(a));
  return { keys: matching(catalog.keys), owners: matching(catalog.owners) };
}
