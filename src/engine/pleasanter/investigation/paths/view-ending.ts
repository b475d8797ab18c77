import { isLogout, type Visit } from '../../history/visit.ts';
import type { Explain } from '../causes/define.ts';
import { lost } from '../causes/losses.ts';
import type { Inquiry } from '../inquiry.ts';
import { expiry } from '../lifetime.ts';
import type { Write } from '../subject.ts';

type Ending = (visit: Visit) => Explain | undefined;
/** Whether a request writes to the same view. */
type Writes = (visit: Visit) => boolean;

export const sortEnding =
  (writes: Writes): Ending =>
  (visit) => {
    if (!writes(visit)) return undefined;
    if (visit.details.sortReset) return lost.reset;
    return visit.details.picked ? lost.otherView : undefined;
  };

/** Follows which filters are in force after a write, to the request that leaves none. */
export function filterEnding(inquiry: Inquiry, write: Write, writes: Writes): Ending {
  const inForce = new Set<string>();
  const apply = ({ details }: Visit) => {
    if (details.reset ?? details.picked) inForce.clear();
    for (const [name, value] of Object.entries(details.filters ?? {}))
      inForce[value ? 'add' : 'delete'](name);
  };
  const ofUser = write.holder === 'user';
  let written = write.time;
  for (const visit of inquiry.visits) {
    if (visit.time > write.time) break;
    if (visit.browser === write.browser && isLogout(visit)) inForce.clear();
    if (!writes(visit)) continue;
    // In Redis other requests keep the whole hash alive.
    const mayAge = inquiry.study.backend === 'rdb' && inForce.size > 0;
    if (mayAge && expiry(inquiry, written, visit.time, ofUser)) inForce.clear();
    written = visit.time;
    apply(visit);
  }
  return (visit) => {
    if (!writes(visit)) return undefined;
    const had = inForce.size > 0;
    apply(visit);
    if (visit.details.reset) return lost.reset;
    if (visit.details.picked) return lost.otherView;
    return had && inForce.size === 0 ? lost.emptied : undefined;
  };
}
