import type { Replica } from '../../case/replica.ts';
import { day, hour } from '../../model/wall-time.ts';
import { heldFrom } from '../context/held-days.ts';
import { actionIn, calling, loginActions, savesType } from '../context/requests.ts';
import { keyAction, logEnd, restartAction } from '../history/log.ts';
import type { PleasanterStudy } from '../study.ts';

/** Rules judge the site's present set-up by this many of the newest requests. */
export const sampledRequests = 20_000;

/** Where the newest `most` requests begin: at a midnight, unless a day has more. Null if the log has no more. */
export function excerptStart(replica: Replica, most: number): number | null {
  if (most === Infinity) return null;
  const timeAt = (rank: number) =>
    replica.number('SELECT time FROM requests ORDER BY time DESC LIMIT 1 OFFSET ?', rank);
  const leftOut = timeAt(most);
  if (leftOut === null) return null;
  const after = (unit: number) => (Math.floor(leftOut / unit) + 1) * unit;
  const half = timeAt(most >> 1) ?? leftOut;
  const from = [after(day), after(hour)].find((time) => time <= half) ?? leftOut + 1;
  return Math.max(from, heldFrom(replica) ?? from);
}

/** SQL for the ids of the requests from a time on, and of the earlier ones on which a finding or a setting may rest. */
export function excerptIds(study: PleasanterStudy, from: number): string {
  const ofStoredOwners = (order: string) =>
    `SELECT (SELECT id FROM requests WHERE owner = o.id ORDER BY time ${order}, log_id ${order} LIMIT 1)
     FROM owners o WHERE entries > 0`;
  const where = (condition: string) => `SELECT id FROM requests WHERE ${condition}`;
  const loginsFrom = (logEnd(study) ?? from) - 2 * study.clock.retention;
  return [
    where(`time >= ${String(from)}`),
    `SELECT id FROM (SELECT id FROM requests ORDER BY time DESC LIMIT ${String(sampledRequests)})`,
    where(calling('fault NOT NULL')),
    where(`time >= ${String(loginsFrom)} AND ${calling(actionIn(...loginActions))}`),
    where(calling(`${actionIn(keyAction, restartAction, 'reloadparameters')} OR ${savesType}`)),
    where(
      `owner IN (SELECT owner FROM entries WHERE key IN (SELECT id FROM keys WHERE kind = 'site-settings'))`,
    ),
    ofStoredOwners('ASC'),
    ofStoredOwners('DESC'),
  ].join(' UNION ALL ');
}
