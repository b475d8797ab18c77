import { catalog } from '../../../../resources/texts/catalog.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { phraseText, t } from '../../state/wording.ts';

export interface Item {
  /** The parameter that names it in the address. */
  param: 'key' | 'owner';
  article: Result<'catalog'>['keys' | 'owners'][number];
}

/** For each system, its keys by category in the catalog's order, and then its kinds of owner. */
export function contentsOf({ keys, owners }: Result<'catalog'>): [heading: string, items: Item[]][] {
  const groups = new Map<string, Item[]>();
  const systems = new Set([...keys, ...owners].map(({ system }) => system));
  for (const system of systems) {
    const add = (title: string, item: Item) => {
      const heading = systems.size > 1 ? `${system} · ${title}` : title;
      if (item.article.system === system) groups.set(heading, [...(groups.get(heading) ?? []), item]);
    };
    for (const article of keys) add(phraseText(article.category), { param: 'key', article });
    for (const article of owners) add(t(catalog.ownerKinds), { param: 'owner', article });
  }
  return [...groups];
}
