import type { Entry } from '../../../model/entry.ts';
import { ownerKindOf, standIn } from '../../catalog/index.ts';
import type { PleasanterStudy } from '../../study.ts';

const pageLimit = 6;

/** Reads the entries as requests would: on each of their pages, and twice where one is ReadOnce. */
export function scriptFor(entries: Entry[], { names, replica }: PleasanterStudy): object {
  const [first] = entries;
  if (!first) return { steps: [] };
  const owner = standIn(names.owner(first.owner));
  const record = replica.owner(first.owner);
  const isBrowser = (record?.kind ?? ownerKindOf(first.owner, false).id) === 'browser';
  const begin = {
    op: 'context',
    ...(isBrowser && { guid: owner }),
    ...(record?.userId && { userId: record.userId }),
  };
  const get = { op: 'get', ...(!isBrowser && { owner }) };

  const screens = entries.filter((entry) => !entry.userArea);
  const pages = [...new Set(screens.map(({ page }) => page).filter(Boolean))]
    .slice(0, pageLimit)
    .map((page) => standIn(names.page(page)));
  const anyPage = isBrowser || record?.kind === 'user' || record?.kind === 'lock' ? 'items/0' : null;
  const visits = screens.length === 0 ? [] : pages.length > 0 ? pages : [anyPage];
  const steps: object[] = visits.flatMap((page) => [{ ...begin, page }, get]);
  // An API call spares a ReadOnce value in one store and consumes it in the other, so it goes first.
  if (screens.some((entry) => entry.readOnce)) steps.unshift({ ...begin, page: visits[0], api: true }, get);
  if (screens.some((entry) => entry.readOnce) && visits.length === 1) steps.push(get);
  if (screens.length < entries.length)
    steps.push({ ...begin, page: 'sessions', api: true }, { ...get, includeUserArea: true });
  return { steps };
}
