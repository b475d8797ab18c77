import type { Entry } from '../../model/entry.ts';
import { getFrom, type GetResult } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';

/** The Page of `/`, which stands for any page when a value belongs to none. */
export const homePage = 'items/0';
export const sessionsApiPage = 'sessions';

/** Pages with an id, and the bare names of the controllers that keep page-scoped values. */
export const looksLikePage = (text: string): boolean =>
  /^(?:[a-z]+\/\d+(?:\/trashbox)?|users|groups|depts|tenants|sessions|binaries|forms)$/.test(text);

/** Get on some of one owner's entries, as a request for each page would call it. */
export function getterOf({ replica, backend }: PleasanterStudy, owner: string) {
  const kind = replica.owner(owner)?.kind ?? 'unknown';
  // Locks, tickets, the key ring and the SMTP token are read by contexts that have no Page.
  const hasPage = ['browser', 'user', 'unknown'].includes(kind);
  return (entries: Entry[], page: string): GetResult<Entry> =>
    getFrom[backend](entries, {
      page: hasPage ? page : null,
      explicitOwner: kind !== 'browser',
      includeUserArea: page === sessionsApiPage,
      api: page === sessionsApiPage,
    });
}

/** Get on one owner of the store that Pleasanter reads. */
export function readerOf(study: PleasanterStudy, owner: string) {
  const { replica, backend } = study;
  const entries = [...replica.entries({ store: backend, owner, orderBy: 'key, page, e.read_once' })];
  const get = getterOf(study, owner);
  return { entries, get: (page: string) => get(entries, page) };
}

/** Whether the request that wants this entry gets it. */
export const comesBack = (study: PleasanterStudy, entry: Entry): boolean =>
  readerOf(study, entry.owner)
    .get(entry.page || homePage)
    .values.get(entry.key)?.id === entry.id;

/** Whether Redis's field split loses this entry, even if another pair makes the same Get throw. */
export const isSplit = (study: PleasanterStudy, entry: Entry): boolean =>
  getterOf(study, entry.owner)([entry], entry.page || homePage).considered.some(
    ({ fate }) => fate !== 'kept',
  );
