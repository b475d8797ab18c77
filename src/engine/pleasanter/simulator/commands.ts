import type { Dbms } from '../../model/records.ts';
import type { Command, Scalar } from '../../model/simulation.ts';
import { plain, shown } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';

const placeholder: Record<Dbms, (position: number) => string> = {
  PostgreSQL: (position) => `$${String(position)}`,
  MySQL: () => '?',
  SQLServer: (position) => `@p${String(position)}`,
};

/** A piece of SQL with `?` for each value. Values never enter the text. */
export type Clause = [sql: string, ...args: Scalar[]];

/** Joins the clauses that apply. Pleasanter quotes names with `"` on every DBMS. */
export function sql(dbms: Dbms, ...clauses: (Clause | false)[]): Command {
  const used = clauses.filter((clause) => clause !== false);
  let position = 0;
  const text = used
    .map(([piece]) => piece)
    .join(' ')
    .replaceAll('?', () => placeholder[dbms](++position));
  return { store: 'rdb', text: plain(text), args: used.flatMap(([, ...args]) => args) };
}

export const redis = (name: string, ...args: Scalar[]): Command => ({
  store: 'redis',
  text: plain(name),
  args,
});

export const timeArg = (wall: number): Scalar => shown(wallIso(wall).replace('T', ' '));
