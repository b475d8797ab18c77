import { groupsOf } from '../../model/groups.ts';
import { hour, minute } from '../../model/wall-time.ts';
import { actionIn, calling, ofCaller } from '../context/requests.ts';
import { addressesVary } from './clients.ts';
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
function commonEnds(kept: Period[], lost: Pause[]): Period[] {
  // In the order in which they began, each with the last sight of any begun so far.
  let time = -Infinity;
  const lasting = kept
    .sort((a, b) => a.from - b.from)
    .map(({ from, until }) => ({ from, time: (time = Math.max(time, until)) }));
  const ends: Period[] = [];
  for (const first of lost.toSorted((a, b) => a.until - b.until)) {
    if (first.from <= (ends.at(-1)?.until ?? -Infinity)) continue;
    const latest = Math.min(lasting[indexAfter(lasting, first.until)]?.from ?? Infinity, first.until) - 1;
    if (first.from > latest) continue;
    const victims = lost.filter(({ from, until }) => from <= latest && until >= first.until);
    if (victims.some(({ userId }) => userId !== first.userId))
      ends.push({
        from: victims.reduce((last, { from }) => Math.max(last, from), first.from),
        until: latest,
      });
  }
  return ends;
}

const pauseOf = ({ browser, last, prompt }: Login): Pause => ({
  userId: browser.userId,
  from: last.time,
  until: prompt?.visit.time ?? last.time,
});

const storeLosses = (logins: Login[], early: Login[]): number[] =>
  commonEnds(
    logins.map(({ since, last }) => ({ from: since, until: last.time })),
    early.map(pauseOf),
  ).map(({ until }) => until);

const keyLoads = `SELECT time FROM requests WHERE time BETWEEN ? AND ? AND ${calling(actionIn(keyLoadAction))}
  AND coalesce(${ofCaller('machine')}, '') = ? ORDER BY time LIMIT 1`;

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
    const loadedIn = (from: number, until: number) => plan.study.replica.number(keyLoads, from, until, node);
    // A process begins by loading the keys, which is logged if they lie in the session store.
    const logsLoads = loadedIn(first, last) !== null;
    return commonEnds(kept, lost).flatMap(({ from, until }) => {
      const time = logsLoads ? loadedIn(from, until) : until;
      return time === null ? [] : { node, time };
    });
  });
}

/**
 * A container takes a new name at each start, and the name has the system's version in it. So a node that held
 * sessions, and fell silent for good as a new one came, was restarted.
 */
function replacedNodes({ nodes, sessions, last }: Ledger): Restart[] {
  const begun = [...nodes.values()].map(({ from }) => from);
  const replaced = [...nodes].flatMap(([node, { from, until }]) => {
    const successor = begun.find((time) => time > Math.max(from, until - hour));
    return successor !== undefined && until < last - hour
      ? { node, time: Math.max(successor, until + 1) }
      : [];
  });
  if (replaced.length === 0) return [];
  const holding = new Set<string>();
  for (const { node, inMemory } of sessions.values()) if (inMemory) holding.add(node);
  return replaced.filter(({ node }) => holding.has(node));
}

/** What would make the replay fit the log better. Undefined if nothing would. */
export function amendmentsFor(ledger: Ledger): Amendments | undefined {
  const { amendments } = ledger.plan;
  const people = Array.from(ledger.people.values(), ({ browsers }) => browsers);
  if (!amendments.addressesVary && addressesVary(people, ledger.followed)) return { addressesVary: true };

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

  const losses = amendments.losses ? [] : storeLosses(logins, early);
  return losses.length > 0 ? { ...amendments, losses } : undefined;
}
