import { groupsOf } from '../../model/groups.ts';
import { hour, minute } from '../../model/wall-time.ts';
import { actionIn, calling, ofCaller } from '../context/requests.ts';
import type { Ledger } from './ledger.ts';
import { keyLoadAction } from './log.ts';
import { otherRetention } from './past-retention.ts';
import type { Amendments, Restart } from './plan.ts';
import { indexAfter, type Login, type Pause, type Period } from './records.ts';
import { unloggedSpans } from './silences.ts';

/**
 * The spans in which several people lost something together, and nobody kept theirs. `kept` are the lives of all
 * such things, as far as they were seen, and `lost` the pauses after which one was gone.
 */
function commonEnds<Lost extends Pause>(kept: Period[], lost: Lost[]): (Period & { victims: Lost[] })[] {
  // In the order in which they began, each with the last sight of any begun so far.
  let time = -Infinity;
  const lasting = kept
    .sort((a, b) => a.from - b.from)
    .map(({ from, until }) => ({ from, time: (time = Math.max(time, until)) }));
  const waiting = lost.toSorted((a, b) => b.from - a.from);
  const begun = new Set<Lost>();
  const ends: (Period & { victims: Lost[] })[] = [];
  for (const first of lost.toSorted((a, b) => a.until - b.until)) {
    for (let next; (next = waiting.at(-1)) && next.from <= first.until; waiting.pop()) begun.add(next);
    const latest = Math.min(lasting[indexAfter(lasting, first.until)]?.from ?? Infinity, first.until) - 1;
    const isNews = first.from > (ends.at(-1)?.until ?? -Infinity) && first.from <= latest;
    const victims: Lost[] = isNews ? [...begun].filter(({ from }) => from <= latest) : [];
    begun.delete(first);
    if (victims.some(({ userId }) => userId !== first.userId))
      ends.push({
        from: victims.reduce((last, { from }) => Math.max(last, from), first.from),
        until: latest,
        victims,
      });
  }
  return ends;
}

const pauseOf = ({ browser, last, prompt }: Login): Pause => ({
  userId: browser.userId,
  from: last.time,
  until: prompt?.visit.time ?? last.time,
});

/** A login that goes on after a hole may be a new one, made in it. */
const storeLosses = (ledger: Ledger, logins: Login[], early: Login[]): number[] =>
  commonEnds(
    logins.map(({ since, last }) => ({
      from: ledger.holeBetween(since, last.time)?.until ?? since,
      until: last.time,
    })),
    early.map(pauseOf),
  ).map(({ until }) => until);

const keyLoads = `SELECT time FROM requests WHERE time BETWEEN ? AND ? AND ${calling(actionIn(keyLoadAction))}
  AND coalesce(${ofCaller('machine')}, '') = ? ORDER BY time`;

/** A process loads the keys as it begins, and then again after no less than this. */
const keysKept = 19 * hour;

/** A start is logged with its first request, and so not at all if that comes from an address in NotLoggingIp. */
function unloggedRestarts(ledger: Ledger): Restart[] {
  const { plan, sessions, first, last } = ledger;
  // The request during which the keys are made anew is let in with the old ones, and loses its GUID after.
  const lostGuids = ledger.lostGuids.filter(
    ({ from, until }) => ledger.between('key-ring', from - minute, until).length === 0,
  );
  return [...groupsOf(lostGuids, ({ node }) => node)].flatMap(([node, lost]) => {
    const kept: Period[] = [];
    for (const each of sessions.values())
      if (each.inMemory && each.node === node) kept.push({ from: each.first, until: each.last });
    const ends = commonEnds(kept, lost);
    // They are logged if they lie in the session store.
    const loads = ends.length > 0 ? plan.study.replica.column<number>(keyLoads, first, last, node) : [];
    return ends.flatMap(({ from, until, victims }) => {
      const within = loads.filter((time) => time >= from && time <= until);
      const early = within.find((time) => time - (loads[loads.indexOf(time) - 1] ?? -Infinity) < keysKept);
      // Overnight everyone may have closed their browser, and come back by a restored tab.
      const isSure =
        early !== undefined || until - from < hour || victims.filter(({ keptLogin }) => keptLogin).length > 1;
      const time = loads.length > 0 ? (early ?? within[0]) : until;
      return isSure && time !== undefined ? { node, time, unlogged: true } : [];
    });
  });
}

/** The old node goes on answering this long while the new one starts. */
const handOver = 10 * minute;

/**
 * A container takes a new name at each start, and the name has the system's version in it. So a node that held
 * sessions, and fell silent for good as a new one started, was restarted.
 */
function replacedNodes({ plan, nodes, sessions, last }: Ledger): Restart[] {
  const starts = [...nodes.values()].flatMap(({ from, started }) => (started ? from : []));
  const replaced = [...nodes].flatMap(([node, { from, until }]) => {
    const at = starts.findIndex(
      (time) => time > Math.max(from, until - handOver) && time < until + plan.study.clock.retention,
    );
    return at >= 0 && until < last - hour ? { node, time: Math.max(...starts.splice(at, 1), until + 1) } : [];
  });
  if (replaced.length === 0) return [];
  const holding = new Set<string>();
  for (const { node, inMemory } of sessions.values()) if (inMemory) holding.add(node);
  return replaced.filter(({ node }) => holding.has(node));
}

/** What would make the replay fit the log better. Undefined if nothing would. */
export function amendmentsFor(ledger: Ledger): Amendments | undefined {
  const { amendments } = ledger.plan;
  const { requests, hops } = ledger.followed;
  if (!amendments.addressesVary && hops > Math.max(20, requests / 20)) return { addressesVary: true };

  const isLoggedSince = (login: Login, time: number) => !ledger.holeBetween(time, pauseOf(login).until);
  const logins = [...ledger.logins()];
  const early = logins.filter((login) => {
    const { prompt, nodes, last } = login;
    return (
      prompt?.early &&
      prompt.stayedOpen &&
      nodes.has(prompt.visit.session.node) &&
      isLoggedSince(login, last.time)
    );
  });
  const whole = (some: Login[]) => some.filter((login) => isLoggedSince(login, login.since));
  const retention = amendments.retention ? undefined : otherRetention(ledger, whole(logins), whole(early));
  if (retention) return { ...amendments, retention, losses: undefined };

  const restarts = amendments.restarts ? [] : [...unloggedRestarts(ledger), ...replacedNodes(ledger)];
  if (restarts.length > 0) return { ...amendments, restarts };

  const holes = amendments.holes ? [] : unloggedSpans(ledger);
  if (holes.length > 0) return { ...amendments, holes };

  const losses = amendments.losses ? [] : storeLosses(ledger, logins, early);
  return losses.length > 0 ? { ...amendments, losses } : undefined;
}
