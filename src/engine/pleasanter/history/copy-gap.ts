import type { Replica } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import { minute } from '../../model/wall-time.ts';
import type { Clock } from '../clock.ts';
import { logEnd, logStart, nextScreen } from './log.ts';

/** Which of the two copies ends first, and when on the database's clock. `unrelated`: they share no session. */
type Gap = { ends: 'redis' | 'log'; at: number } | { ends: 'unrelated' };

interface Copies {
  replica: Replica;
  clock: Clock;
}

/** Copying one table or store after the other takes this long without anyone's being careless. */
export const usualGap = 10 * minute;

/** Whether Redis was in use while the log was kept, and yet the log knows none of its browsers. */
function areUnrelated({ replica, clock }: Copies, logged: number): boolean {
  const expiryOf = (written: number) => clock.fromDatabase(written) + clock.retention;
  const browsers = "SELECT 1 FROM owners o WHERE kind = 'browser' AND expires";
  const during = replica.number(
    `SELECT count(*) FROM (${browsers} BETWEEN ? AND ? LIMIT 3)`,
    expiryOf(logStart({ replica }) ?? logged),
    expiryOf(logged),
  );
  const shared = `${browsers} NOT NULL AND EXISTS (SELECT 1 FROM requests WHERE owner = o.id) LIMIT 1`;
  const namesOwners = replica.number('SELECT 1 FROM requests WHERE owner NOT NULL LIMIT 1') !== null;
  return during === 3 && namesOwners && replica.number(shared) === null;
}

function findGap({ replica, clock }: Copies): Gap | null {
  const logged = logEnd({ replica });
  if (logged === null || replica.coverage('redis') === 'none') return null;
  if (areUnrelated({ replica, clock }, logged)) return { ends: 'unrelated' };
  const copied = clock.toDatabase(clock.capturedAt.redis);
  if (nextScreen({ replica }, copied + usualGap) !== null) return { ends: 'redis', at: copied };
  const expires = replica.number("SELECT max(expires) FROM owners WHERE kind = 'browser'");
  return expires !== null && clock.toDatabase(expires - clock.retention) > logged + usualGap
    ? { ends: 'log', at: logged }
    : null;
}

const gaps = oncePer((replica: Replica) => oncePer((clock: Clock) => findGap({ replica, clock })));

/** Each request for a screen writes to both Redis and SysLogs, so one that goes on after the other was copied later. */
export const copyGap = ({ replica, clock }: Copies): Gap | null => gaps(replica)(clock);
