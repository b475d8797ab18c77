import { RedisStore } from './redis/store.ts';
import type { Route } from './route.ts';
import { mysql } from './sql/mysql.ts';
import { postgres } from './sql/postgres.ts';
import { sqlServer } from './sql/sqlserver.ts';
import { SqlStore } from './sql/store.ts';

export type LiveStore = RedisStore | SqlStore;

const drivers = { postgres, mysql, mssql: sqlServer };

export function openStore(route: Route): Promise<LiveStore> {
  const { kind } = route.address;
  return kind === 'redis' ? RedisStore.open(route) : SqlStore.open(route, drivers[kind]);
}

/** Takes leave of a store that is not being asked anything. */
export async function leaveStore(store: LiveStore): Promise<void> {
  if (store instanceof SqlStore) await store.logOut().catch(() => undefined);
}
