import type { Selection } from '../../case/replica.ts';

/** Conditions on `owners o`. The ranges of names let SQLite use its index. */
export const isUserOwner = `o.name >= '@0' AND o.name < '@:' AND +o.kind = 'user'`;
export const isPermanentOwner = `o.name >= '@' AND o.name < 'A'`;

export const hasTraits = (mask: number): string => `o.traits & ${String(mask)} <> 0`;

/** A condition on `entries e`. */
export const hasMarks = (mask: number): string => `e.marks & ${String(mask)} <> 0`;

/** A condition on `entries e`. An export may lack the UserArea column, and then the key tells. */
export const isUserArea = `coalesce(e.user_area, NOT e.store AND +e.key IN (SELECT id FROM keys WHERE kind = 'user-area'))`;

export const withIds = (ids: number[]): Selection => ({
  where: 'e.id IN (SELECT value FROM json_each(?))',
  params: [JSON.stringify(ids)],
});
