import type Database from 'better-sqlite3';
import type { Renaming } from '../../model/preflight.ts';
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
    CREATE TEMP TABLE hints AS
    SELECT DISTINCT a.owner AS old, b.owner AS new, a.store, a.created IS NOT NULL AS dated FROM (
      SELECT max(iif(later, NULL, id)) AS was, max(iif(later, id, NULL)) AS now FROM prints
      GROUP BY created, key, page, store, creator, value HAVING count(*) = 2 AND sum(later) = 1
    ) CROSS JOIN ${earlier.schema}.entries a ON a.id = was CROSS JOIN ${later.schema}.entries b ON b.id = now
    WHERE a.created IS NULL OR a.value = b.value OR b.time > a.time;
    CREATE TEMP TABLE fits AS
    SELECT DISTINCT old, new FROM hints h
    WHERE dated OR coalesce((SELECT user_id FROM ${earlier.schema}.owners WHERE id = old)
        = (SELECT user_id FROM ${later.schema}.owners WHERE id = new), 1)
      AND NOT EXISTS (
        SELECT km.${later.column}, pm.${later.column} FROM ${earlier.schema}.entries x
          LEFT JOIN keys_met km ON km.${earlier.column} = x.key LEFT JOIN pages_met pm ON pm.${earlier.column} = x.page
        WHERE x.owner = old AND +x.store = h.store AND x.read_once IS NOT 1
        EXCEPT SELECT key, page FROM ${later.schema}.entries WHERE owner = new);
    DROP TABLE hints;
    DROP TABLE prints;
    CREATE TEMP TABLE rotations (own INTEGER PRIMARY KEY, other INTEGER UNIQUE);
    INSERT INTO rotations (${earlier.column}, ${later.column}) SELECT old, new FROM (
      SELECT old, new, count(*) OVER (PARTITION BY old) + count(*) OVER (PARTITION BY new) AS claims FROM fits
    ) WHERE claims = 2`);
}
