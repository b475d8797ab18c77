/** Where a value sits, as its writer meant it. */
export interface Address {
  key: string;
  page: string;
}

const readOnceSuffix = '_readOnce';

export const hashOf = (owner: string, readOnce: boolean | null): string =>
  readOnce ? owner + readOnceSuffix : owner;

export const fieldOf = ({ key, page }: Address): string => (page === '' ? key : `${key}_${page}`);

/** Pleasanter's own, lossy reading of a field: the first segment is the key, and the second the page. */
export function splitField(field: string): { key: string; page: string | null } {
  const [key = '', page = null] = field.split('_', 2);
  return { key, page };
}

/** What Get makes of the field that Set writes for an address. */
export const readBack = ({ key, page }: Address): ReturnType<typeof splitField> =>
  key.includes('_') || page.includes('_') ? splitField(fieldOf({ key, page })) : { key, page: page || null };

/** Whose hash this is. */
export function ownerOfHash(hash: string): { owner: string; readOnce: boolean } {
  const readOnce = hash.endsWith(readOnceSuffix);
  return { owner: readOnce ? hash.slice(0, -readOnceSuffix.length) : hash, readOnce };
}
