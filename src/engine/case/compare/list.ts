import type { Replica } from '../replica.ts';
import { changes, type Change } from './sides.ts';

/** Entries, or with `session` whole sessions, by their ids in each capture. */
export interface Pair {
  id: number;
  change: Change;
  earlier: number | null;
  later: number | null;
  session: boolean;
}

export type Counts = Record<Change, number>;

function pairs(other: Replica, clauses: string, ...params: number[]): Pair[] {
  const sql = `SELECT id, change, earlier, later, session FROM differences ${clauses}`;
  return other
    .rows<Omit<Pair, 'change' | 'session'> & { change: number; session: number }>(sql, ...params)
    .map((row) => ({ ...row, change: changes[row.change] ?? 'changed', session: row.session === 1 }));
}

export const pairById = (other: Replica, id: number): Pair | undefined => pairs(other, 'WHERE id = ?', id)[0];

export function countsOf(other: Replica, user: number): Counts {
  const sql = 'SELECT count(*) FROM differences WHERE user = ? AND change = ?';
  return Object.fromEntries(changes.map((change, code) => [change, other.number(sql, user, code)])) as Counts;
}

export function pageOfPairs(
  other: Replica,
  counts: Counts,
  {
    change,
    user,
    offset,
    limit,
  }: { change: Change; user?: number | undefined; offset: number; limit: number },
): Pair[] {
  const code = changes.indexOf(change);
  if (user !== undefined)
    return pairs(
      other,
      'WHERE user = ? AND change = ? ORDER BY id LIMIT ? OFFSET ?',
      user,
      code,
      limit,
      offset,
    );
  // Ids run through the changes in order, so a page is a range of them.
  const start = changes.slice(0, code).reduce((sum, each) => sum + counts[each], offset);
  return pairs(other, 'WHERE id > ? AND id <= ? AND change = ? ORDER BY id', start, start + limit, code);
}
