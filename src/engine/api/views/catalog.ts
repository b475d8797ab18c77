import { applications } from '../../applications.ts';
import type { CaseApplication } from '../../case/application.ts';
import type { Catalogs, KeyArticle, OwnerArticle } from '../../model/catalog.ts';
import { plain } from '../../model/tagged.ts';
import { articleRanker } from '../words/articles.ts';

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

/** Best first. With no case, of every application. */
export function searchCatalog(text: string, application?: CaseApplication): Catalogs {
  const catalog = catalogOf(application);
  if (text.trim() === '') return catalog;
  const rankers = new Map(
    (application ? [application] : applications).map((each) => [each.name, articleRanker(each, text)]),
  );
  const matching = <Article extends Catalogs['keys' | 'owners'][number]>(articles: Article[]) =>
    articles
      .map((article) => ({ article, rank: rankers.get(article.system.text)?.(article) ?? 0 }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank)
      .map(({ article }) => article);
  return { keys: matching(catalog.keys), owners: matching(catalog.owners) };
}
