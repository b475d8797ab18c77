import type { Entry } from '../../../model/entry.ts';
import { getFrom, type GetResult } from '../../store/get.ts';
import type { PleasanterStudy } from '../../study.ts';

/** The Page of `/`, which stands for any page when a value belongs to none. */
export const homePage = 'items/0';
export const sessionsApiPage = 'sessions';

/** Pages with an id, and the bare names of the controllers that keep page-scoped values. */
export const looksLikePage = (text: string): boolean =>
  /^(?:[a-z]+\/\d+(?:\/trashbox)?|users|groups|depts|tenants|sessions|binaries|forms)$/.test(text);

/** Get on one owner of the store that Pleasanter reads, as a request for each page would call it. */
export function readerOf(study: PleasanterStudy, owner: string, without?: Set<number>) {
  const { replica, backend } = study;
  const entries = [...replica.entries({ store: backend, owner, orderBy: 'key, page, e.read_once' })].filter(
    ({ id }) => !without?.has(id),
  );
  const kind = replica.owner(owner)?.kind ?? 'unknown';
  // Locks, tickets, the key ring and the SMTP token are read by contexts that have no Page.
  const hasPage = ['browser', 'user', 'unknown'].includes(kind);
  const get = (page: string): GetResult<Entry> =>
    getFrom[backend](entries, {
      page: hasPage ? page : null,
      explicitOwner: kind !== 'browser',
      includeUserArea: page === sessionsApiPage,
      api: page === sessionsApiPage,
    });
  return { entries, get };
}

/** Get as it is called by the request that wants this entry. */
const getFor = (study: PleasanterStudy, entry: Entry): GetResult<Entry> =>
  readerOf(study, entry.owner).get(entry.page || homePage);

export const comesBack = (study: PleasanterStudy, entry: Entry): boolean =>
  getFor(study, entry).values.get(entry.key)?.id === entry.id;

/** Whether Redis's field split loses this entry, even if another pair makes the same Get throw. */
export const isSplit = (study: PleasanterStudy, entry: Entry): boolean =>
  getFor(study, entry).considered.some(({ item, fate }) => item.id === entry.id && fate !== 'kept');
