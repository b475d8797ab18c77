import { groupsOf } from '../../model/groups.ts';
import { day } from '../../model/wall-time.ts';
import { remembered } from '../remembered.ts';
import type { Browser } from './records.ts';

// How near the log comes to telling "the same program on the same computer".

/** A User-Agent without its versions, since browsers update themselves every few weeks. */
const programOf = remembered((agent) => agent.replace(/\d+/g, ''));

const versions = new Intl.Collator('en', { numeric: true });

export const mayBecome = (earlier: string | null, later: string | null): boolean =>
  earlier === later ||
  (earlier !== null &&
    later !== null &&
    programOf(earlier) === programOf(later) &&
    versions.compare(earlier, later) < 0);

/** A client is an address and a User-Agent. */
export const clientAt = remembered((address) => remembered((agent) => `${address} ${agent}`));

/** Whether addresses tell nothing of computers: they change in mid-session, as behind a pool of proxies, or from day to day. */
export function addressesVary(
  people: Browser[][],
  { requests, hops }: { requests: number; hops: number },
): boolean {
  let [days, moves] = [0, 0];
  for (const own of people)
    for (const alike of groupsOf(
      own.filter(({ login }) => login),
      ({ agent }) => programOf(agent ?? ''),
    ).values()) {
      const used = alike.flatMap(({ sessions }) => sessions.flatMap(({ first, last }) => [first, last]));
      const later = Math.max(new Set(used.map((time) => Math.floor(time / day))).size - 1, 0);
      days += later;
      moves += Math.min(new Set(alike.map(({ address }) => address)).size - 1, later);
    }
  return hops > Math.max(20, requests / 20) || moves > Math.max(5, days / 3);
}
