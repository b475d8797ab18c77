import type { Replica } from '../../case/replica.ts';
import { minute } from '../../model/wall-time.ts';
import type { Clock } from '../clock.ts';
import { nextScreen } from './server.ts';

/** Copying one store after the other takes this long without anyone's being careless. */
const usualGap = 10 * minute;

/**
 * Each request for a screen writes to both Redis and SysLogs, so one that goes on after the other was copied later.
 * Times are the database's wall time.
 */
export function copyGap(replica: Replica, clock: Clock): { ends: 'redis' | 'log'; at: number } | null {
  const logged = replica.number('SELECT max(time) FROM requests');
  if (logged === null || replica.coverage('redis') === 'none') return null;
  const copied = clock.toDatabase(clock.capturedAt.redis);
  if (nextScreen({ replica }, copied + usualGap) !== null) return { ends: 'redis', at: copied };
  const expires = replica.number("SELECT max(expires) FROM owners WHERE kind = 'browser'");
  return expires !== null && clock.toDatabase(expires - clock.retention) > logged + usualGap
    ? { ends: 'log', at: logged }
    : null;
}
