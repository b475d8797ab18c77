import type { EntryFilter, EntrySort } from '../../../engine/api/protocol.ts';
import { wholeNumber, type Place } from '../../state/fragment.ts';

type Params = Place['params'];

/** The address may have been edited by hand, so what does not parse is left out. */
export function filterOf(params: Params): EntryFilter {
  return {
    asOf: params.asOf,
    ids: params.ids?.split(',').flatMap((id) => wholeNumber(id) ?? []),
    store: params.store === 'rdb' || params.store === 'redis' ? params.store : undefined,
    owner: params.owner,
    ownerKind: params.ownerKind,
    user: wholeNumber(params.user),
    site: wholeNumber(params.site),
    key: params.key,
    keyKind: params.keyKind,
    minAge: wholeNumber(params.minAge),
    maxAge: wholeNumber(params.maxAge),
    search: params.search,
  };
}

const sortable = ['time', 'size', 'owner', 'key'] as const;

export const startsDescending = (by: EntrySort['by']): boolean => by === 'time' || by === 'size';

export function sortOf(params: Params): EntrySort {
  const by = sortable.find((name) => name === params.sort) ?? 'time';
  return { by, descending: params.order ? params.order === 'descending' : startsDescending(by) };
}
