import type { Replica } from '../../case/replica.ts';
import type { Store } from '../../model/entry.ts';

export const storesIn = (replica: Replica): Store[] =>
  (['rdb', 'redis'] as const).filter((store) => replica.coverage(store) !== 'none');

export const requestsAlone = (replica: Replica): number | null =>
  storesIn(replica).length === 0 ? (replica.table('SysLogs')?.rows ?? null) : null;
