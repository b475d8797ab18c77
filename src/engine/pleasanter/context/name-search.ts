import { inUsualForms } from '../../model/usual-forms.ts';

/** People type names with or without the space, and in either width. */
const loosely = (text: string | null): string =>
  (text ?? '').normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Exact matches come first. A variant is never exact, since 斉藤 and 斎藤 may be two people. */
export function closest<Item>(
  items: Iterable<Item>,
  namesOf: (item: Item) => (string | null)[],
  text: string,
  limit: number,
): { found: Item; exact: boolean }[] {
  const wanted = loosely(text);
  const usual = inUsualForms(wanted);
  const matches: { found: Item; exact: boolean }[] = [];
  for (const found of items) {
    const names = namesOf(found).map(loosely);
    if (names.some((name) => inUsualForms(name).includes(usual)))
      matches.push({ found, exact: wanted !== '' && names.includes(wanted) });
  }
  return matches.sort((a, b) => Number(b.exact) - Number(a.exact)).slice(0, limit);
}
