import type { EntryFilter, Link } from '../../engine/api/protocol.ts';

export type Params = Record<string, string | number | number[] | null | undefined>;

/** The address of a place in the window. */
export function href(screen: string, params: Params = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== null && value !== undefined) search.set(name, String(value));
  }
  return search.size > 0 ? `#/${screen}?${search.toString()}` : `#/${screen}`;
}

export const entriesHref = (filter: EntryFilter): string =>
  href('entries', { ...filter, entry: filter.ids?.[0] });

export function linkHref(link: Link): string {
  switch (link.to) {
    case 'owner':
      return entriesHref({ owner: link.owner });
    case 'user':
      return entriesHref({ user: link.user, site: link.site });
    case 'site':
      return entriesHref({ site: link.site });
    case 'item':
      return entriesHref({ key: link.key });
    case 'entry':
      return entriesHref({ ids: [link.entry] });
    case 'key':
      return href('catalog', { key: link.kind });
    case 'symptom':
      return href('investigate', { symptom: link.symptom, user: link.user, site: link.site });
    case 'finding':
      return href('overview', { finding: link.rule });
  }
}
