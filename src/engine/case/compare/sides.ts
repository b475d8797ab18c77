/** One of the two captures: its schema on the connection, and its column in the tables that pair them. */
export interface Side {
  schema: 'own' | 'main';
  column: 'own' | 'other';
}

export const ownSide: Side = { schema: 'own', column: 'own' };
export const otherSide: Side = { schema: 'main', column: 'other' };

export interface Sides {
  earlier: Side;
  later: Side;
}

/** In the order in which differences are listed. `renewed`: written again with the same value. */
export const changes = ['added', 'removed', 'changed', 'moved', 'renewed'] as const;
export type Change = (typeof changes)[number];

/** A change as SQL stores it. */
export const codeOf = (change: Change): string => String(changes.indexOf(change));
