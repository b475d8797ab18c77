import type { Study } from '../model/application.ts';
import { day, hour } from '../model/wall-time.ts';
import type { Replica } from './replica.ts';
import { storeCode } from './schema.ts';

interface Total {
  entries: number;
  bytes: number;
}

export interface UsageTotals {
  byKeyKind: (Total & { kind: string })[];
  byOwnerKind: (Total & { kind: string; owners: number })[];
  /** Both bounds are null for entries without a time. */
  byAge: (Total & { minAge: number | null; maxAge: number | null })[];
  largestOwners: (Total & { name: string; userId: number | null })[];
}

const ageBounds = [null, hour, 6 * hour, day, 2 * day, 7 * day, 30 * day, null];

function byAge(replica: Replica, study: Study): UsageTotals['byAge'] {
  const sum = (where: (store: keyof typeof storeCode) => [string, ...number[]]): Total => {
    const total = { entries: 0, bytes: 0 };
    for (const store of ['rdb', 'redis'] as const) {
      const [sql, ...params] = where(store);
      const select = `SELECT count(*) AS entries, total(size) AS bytes FROM entries WHERE store = ? AND ${sql}`;
      const [part] = replica.rows<Total>(select, storeCode[store], ...params);
      total.entries += part?.entries ?? 0;
      total.bytes += part?.bytes ?? 0;
    }
    return total;
  };
  const dated = ageBounds.slice(1).map((maxAge, index) => {
    const minAge = ageBounds[index] ?? null;
    const total = sum((store) => [
      'time > ? AND time <= ?',
      maxAge === null ? -Infinity : study.timeAtAge(store, maxAge),
      minAge === null ? Infinity : study.timeAtAge(store, minAge),
    ]);
    return { minAge, maxAge, ...total };
  });
  const undated = sum(() => ['time IS NULL']);
  return undated.entries > 0 ? [...dated, { minAge: null, maxAge: null, ...undated }] : dated;
}

export function usageTotals(replica: Replica, study: Study): UsageTotals {
  const byKind = (
    table: string,
  ) => `SELECT kind, sum(entries) AS entries, sum(bytes) AS bytes, count(*) AS owners
    FROM ${table} WHERE entries > 0 GROUP BY kind ORDER BY 2 DESC, kind`;
  return {
    byKeyKind: replica.rows(byKind('keys')),
    byOwnerKind: replica.rows(byKind('owners')),
    byAge: byAge(replica, study),
    largestOwners: replica.rows(
      'SELECT name, user_id AS userId, entries, bytes FROM owners WHERE entries > 0 ORDER BY bytes DESC, name LIMIT 10',
    ),
  };
}
