import { catalog } from '../../../../resources/texts/catalog.ts';
import type { Disclosed, KeyArticle, OwnerArticle, Result } from '../../../engine/api/protocol.ts';
import { phraseText, t } from '../../state/wording.ts';

export interface Item {
  /** The parameter that names it in the address. */
  param: 'key' | 'owner';
  article: Disclosed<KeyArticle> | Disclosed<OwnerArticle>;
}

/** Keys by category, in the catalog's order, and then the kinds of owner. */
export function contentsOf({ keys, owners }: Result<'catalog'>): [heading: string, items: Item[]][] {
  const groups = new Map<string, Item[]>();
  const add = (heading: string, item: Item) => groups.set(heading, [...(groups.get(heading) ?? []), item]);
  for (const article of keys) add(phraseText(article.category), { param: 'key', article });
  for (const article of owners) add(t(catalog.ownerKinds), { param: 'owner', article });
  return [...groups];
}
