import type Database from 'better-sqlite3';
import type { Renaming } from '../../model/move.ts';
import type { Side, Sides } from './sides.ts';

/** Entries of owners that hold nothing in the capture opposite, with keys and pages by their ids in the open case. */
const lonely = (side: Side, opposite: Side, later: number, { tellingValue }: Renaming) => `
  INSERT INTO prints
  SELECT ${String(later)}, e.id, e.owner, e.store, km.own, pm.own, e.creator, e.created, iif(e.created IS NULL, e.value, NULL)
  FROM ${side.schema}.owners o CROSS JOIN ${side.schema}.entries e ON e.owner = o.id
    CROSS JOIN keys_met km ON km.${side.column} = e.key CROSS JOIN pages_met pm ON pm.${side.column} = e.page
    CROSS JOIN ${side.schema}.keys k ON k.id = e.key
  WHERE o.kind = ? AND (e.created IS NOT NULL OR ${tellingValue}) AND NOT EXISTS (
    SELECT 1 FROM owners_met m JOIN ${opposite.schema}.owners t ON t.id = m.${opposite.column}
    WHERE m.${side.column} = o.id AND t.entries > 0)`;

/**
 * Fills `rotations` with the owners that became another. A row keeps its CreatedTime when it is re-owned, which
 * ties the two. A Redis field has only its value, so there the whole hash must have followed, under one user.
 * An owner that fits more than one other is left as removed.
 */
export function findRotations(
  db: Database.Database,
  { earlier, later }: Sides,
  renaming: Renaming,
  check: () => void,
): void {
  db.exec('CREATE TEMP TABLE prints (later, id, owner, store, key, page, creator, created, value)');
  db.prepare(lonely(earlier, later, 0, renaming)).run(renaming.ownerKind);
  check();
  db.prepare(lonely(later, earlier, 1, renaming)).run(renaming.ownerKind);
  check();
  db.exec(`
    CREATE TEMP TABLE fits AS
    SELECT DISTINCT a.owner AS old, b.owner AS new FROM (
      SELECT max(iif(later, NULL, id)) AS was, max(iif(later, id, NULL)) AS now FROM prints
      GROUP BY created, key, page, store, creator, value HAVING count(*) = 2 AND sum(later) = 1
    ) CROSS JOIN ${earlier.schema}.entries a ON a.id = was CROSS JOIN ${later.schema}.entries b ON b.id = now
    WHERE iif(a.created IS NOT NULL, a.value = b.value OR b.time > a.time,
      coalesce((SELECT user_id FROM ${earlier.schema}.owners WHERE id = a.owner)
        = (SELECT user_id FROM ${later.schema}.owners WHERE id = b.owner), 1)
      AND NOT EXISTS (
        SELECT 1 FROM ${earlier.schema}.entries x WHERE x.owner = a.owner AND +x.store = a.store AND x.read_once IS NOT 1
        AND NOT EXISTS (
          SELECT 1 FROM keys_met km, pages_met pm, ${later.schema}.entries y
          WHERE km.${earlier.column} = x.key AND pm.${earlier.column} = x.page
            AND y.owner = b.owner AND +y.key = km.${later.column} AND +y.page = pm.${later.column})));
    DROP TABLE prints;
    CREATE TEMP TABLE rotations (own INTEGER PRIMARY KEY, other INTEGER UNIQUE);
    INSERT INTO rotations (${earlier.column}, ${later.column}) SELECT old, new FROM (
      SELECT old, new, count(*) OVER (PARTITION BY old) + count(*) OVER (PARTITION BY new) AS claims FROM fits
    ) WHERE claims = 2`);
}
