import type { Entry } from '../../../model/entry.ts';
import { groupsOf } from '../../../model/groups.ts';
import { fieldOf, splitField } from '../../store/field.ts';
import type { PleasanterStudy } from '../../study.ts';
import { getterOf, homePage, looksLikePage, readerOf } from '../../queries/reading.ts';

/** Two entries that Get loads under one key. The page is empty if it does so on every page. */
export interface Clash {
  page: string;
  pair: [Entry, Entry];
}

/** The key and page as Get takes them, which in Redis may not be those that were meant. */
const readAs = (entry: Entry) =>
  entry.store === 'redis' ? splitField(fieldOf(entry)) : { key: entry.key, page: entry.page || null };

/** The page on which an entry is loaded. In Redis a field's second segment counts as one, whatever was meant. */
function pageLoading(entry: Entry): string {
  const { page } = readAs(entry);
  return page !== null && looksLikePage(page) ? page : entry.page || homePage;
}

/** An owner's entries that share a key as Get takes it. No others can clash, so each group is judged alone. */
export const namesakesOf = (study: PleasanterStudy, owner: string): Entry[][] =>
  [...groupsOf(readerOf(study, owner).entries, (entry) => readAs(entry).key).values()].filter(
    ({ length }) => length > 1,
  );

/** Get is given only what it would load on each page, or an owner of many pages would cost their square. */
export function clashesAmong(study: PleasanterStudy, owner: string, namesakes: Entry[]): Clash[] {
  const get = getterOf(study, owner);
  const byPage = groupsOf(namesakes, (entry) => readAs(entry).page ?? '');
  const pageless = byPage.get('') ?? [];
  const everywhere = get(pageless, '').duplicate;
  if (everywhere) return [{ page: '', pair: everywhere.items }];
  return [...new Set(namesakes.map(pageLoading))].flatMap((page) => {
    const { duplicate } = get([...pageless, ...(byPage.get(page) ?? [])], page);
    return duplicate ? [{ page, pair: duplicate.items }] : [];
  });
}

/** The first clash on each page, where Get stops. */
export function clashesOf(study: PleasanterStudy, owner: string): Clash[] {
  const all = namesakesOf(study, owner).flatMap((namesakes) => clashesAmong(study, owner, namesakes));
  const byPage = groupsOf(all, ({ page }) => page);
  const pages = byPage.has('') ? [''] : [...byPage.keys()].sort();
  return pages.flatMap((page) => byPage.get(page)?.[0] ?? []);
}
