import type { Replica } from '../../case/replica.ts';
import { hour, second, wallText } from '../../model/wall-time.ts';
import type { Look, Sighting } from '../../read/live/following.ts';
import { RedisStore } from '../../read/live/redis/store.ts';
import type { Cells, Condition } from '../../read/live/sql/driver.ts';
import type { SqlSnapshot } from '../../read/live/sql/store.ts';
import { ownerKindOf } from '../catalog/index.ts';
import { fieldsOf, rowsOf, sessionsShape } from './sightings.ts';

/** Browsers and tickets. An API client may leave a new one with every call. */
const ownerLimit = 100;

/** A login's row gets its user only when the request ends. */
const overlap = 30 * second;

/** Sessions has no index on its writer, so searching it may take only one part in this many of the time. */
const searchShare = 50;

const signsIn = (name: string, ...others: string[]) => ({
  name,
  columns: ['SessionGuid'],
  required: ['SessionGuid', ...others],
});
const logShape = signsIn('SysLogs', 'CreatedTime', 'Creator', 'Updator');
const writeShape = signsIn('Sessions', 'UpdatedTime', 'Updator');

/** Follows a user's own owner, their browsers and tickets in the case, and those that they go on to use. */
export function follow(replica: Replica, userId: number): Look {
  const own = `@${String(userId)}`;
  const known = replica.column<string>(
    `SELECT name FROM owners WHERE user_id = ? AND name <> ? AND entries > 0
       ORDER BY coalesce(expires, latest) DESC LIMIT ?`,
    ...[userId, own, ownerLimit],
  );
  /** The one used longest ago comes first. */
  const others = new Set(known.reverse());
  const among = [String(userId)];
  const searched: Partial<Record<'logs' | 'writes', number>> = {};
  let nextSearch = 0;

  function meet(rows: Cells[] = []): void {
    for (const owner of rows.map(([guid]) => guid?.trim() ?? '')) {
      if (ownerKindOf(owner, false).id !== 'browser') continue;
      others.delete(owner);
      others.add(owner);
    }
    for (const owner of others) if (others.size > ownerLimit) others.delete(owner);
  }

  async function discover(snapshot: SqlSnapshot): Promise<void> {
    const since = (what: keyof typeof searched, column: string): Condition => {
      const from = searched[what] ?? snapshot.wallTime - hour;
      searched[what] = snapshot.wallTime;
      return { column, is: '>=', time: wallText(from - overlap) };
    };
    const logged = [since('logs', 'CreatedTime'), { anyOf: ['Creator', 'Updator'], among }];
    meet(await snapshot.rows(logShape, logged));
    const began = performance.now();
    if (began < nextSearch) return;
    const written = [since('writes', 'UpdatedTime'), { anyOf: ['Updator'], among }];
    meet(await snapshot.rows(writeShape, written));
    nextSearch = began + searchShare * (performance.now() - began);
  }

  return async (stores) => {
    const owners = () => [own, ...others];
    const seen: Sighting[][] = [];
    // The database goes first, since only it can tell of a new browser.
    for (const store of stores) {
      if (store instanceof RedisStore) continue;
      await store.snapshot([sessionsShape, logShape], async (snapshot) => {
        await discover(snapshot);
        seen.push(await rowsOf(snapshot, owners()));
      });
    }
    for (const store of stores) if (store instanceof RedisStore) seen.push(await fieldsOf(store, owners()));
    const byOwner = new Map(owners().map((owner): [string, Sighting[]] => [owner, []]));
    for (const each of seen.flat()) byOwner.get(each.entry.owner)?.push(each);
    return byOwner;
  };
}
