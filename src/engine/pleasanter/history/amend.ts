import { isAssumed } from '../../model/setting.ts';
import { minute } from '../../model/wall-time.ts';
import { ticketRetention } from '../settings/infer.ts';
import type { Ledger } from './ledger.ts';
import type { Amendments } from './plan.ts';
import { indexAfter, type Login } from './records.ts';

// Logins that lasted longer than the simulator had them, or ended sooner, show what the settings do not.

/** RetentionPeriods that people choose, the likeliest first. */
const usualMinutes = [
  1440, 60, 120, 30, 180, 240, 480, 360, 720, 600, 20, 15, 10, 5, 2880, 4320, 10_080, 43_200,
];
/** One login may be odd by itself, as when a request of it went unlogged. */
const enough = 3;

const metAt = ({ prompt }: Login) => prompt?.visit.time ?? Infinity;

/** A request in the second half of a ticket's life renews it, so a lapse shows the life to be under this. */
const longestLife = (login: Login) =>
  Math.min(2 * (metAt(login) - login.last.time), login.visit ? metAt(login) - login.since : Infinity);

/** The RetentionPeriod that fits the logins made in a span. Undefined if `early` ones cannot be put down to it. */
function fittingMinutes(made: Login[], early: Login[], until: number): number | undefined {
  const least = made.reduce((most, login) => Math.max(most, login.longestPause), 0);
  if (early.filter((login) => longestLife(login) > least).length < 0.9 * early.length) return undefined;
  const most = made
    .filter((login) => login.prompt?.stayedOpen && metAt(login) < until && longestLife(login) > least)
    .reduce((shortest, login) => Math.min(shortest, longestLife(login)), Infinity);
  return (
    usualMinutes.find((each) => each * minute >= least && each * minute <= most) ?? Math.ceil(least / minute)
  );
}

/** Another RetentionPeriod: up to a restart, or from one on where the present value is unknown or the tickets deny it. */
function otherRetention(ledger: Ledger, logins: Login[], early: Login[]): Amendments['retention'] {
  const { study } = ledger.plan;
  const outlived = logins.filter((login) => login.visit && login.longestPause > login.lifetime + minute);
  const isTelling = (odd: Login[]) => odd.length >= Math.max(enough, logins.length / 200);
  const odd = isTelling(outlived) ? outlived : early;
  if (!isTelling(odd)) return undefined;
  const made = odd.map(({ since }) => since).sort((a, b) => a - b);
  const stated = study.settings['Session.RetentionPeriod'];
  const isUnknown = isAssumed(stated) || (ticketRetention(study.replica) ?? stated).value !== stated.value;
  const until =
    ledger.between('restart', made.at(-1) ?? 0, Infinity)[0]?.time ?? (isUnknown ? Infinity : undefined);
  if (until === undefined) return undefined;
  const restarts = isUnknown ? ledger.between('restart', -Infinity, made.at(-1) ?? 0) : [];
  for (const from of [-Infinity, ...restarts.map(({ time }) => time)]) {
    const isIn = ({ since }: Login) => since >= from && since < until;
    const ended = odd === early ? early.filter(isIn) : [];
    const minutes = fittingMinutes(logins.filter(isIn), ended, until);
    if (minutes !== undefined && isTelling(odd.filter(isIn)))
      return minutes * minute === study.clock.retention ? undefined : { minutes, from, until };
  }
  return undefined;
}

/** The moments at which several people's tickets went together, and nobody's stayed. */
function storeLosses(logins: Login[], early: Login[]): number[] {
  // In the order in which they were made, each with the last request of any made so far.
  let time = -Infinity;
  const lasting = logins
    .toSorted((a, b) => a.since - b.since)
    .map(({ since, last }) => ({ since, time: (time = Math.max(time, last.time)) }));
  const losses: number[] = [];
  const left = early.toSorted((a, b) => metAt(a) - metAt(b));
  for (const first of left) {
    const met = metAt(first);
    if (first.last.time <= (losses.at(-1) ?? -Infinity)) continue;
    const latest = Math.min(lasting[indexAfter(lasting, met)]?.since ?? met, met) - 1;
    if (first.last.time > latest) continue;
    const victims = left.filter((login) => login.last.time <= latest && metAt(login) >= met);
    if (new Set(victims.map(({ browser }) => browser.userId)).size > 1) losses.push(latest);
  }
  return losses;
}

/** What would make the replay fit the log better. Undefined if nothing would. */
export function amendmentsFor(ledger: Ledger): Amendments | undefined {
  const { amendments } = ledger.plan;
  const logins = [...ledger.logins()];
  const early = logins.filter(
    ({ prompt, nodes }) => prompt?.early && prompt.stayedOpen && nodes.has(prompt.visit.session.node),
  );
  const retention = amendments.retention ? undefined : otherRetention(ledger, logins, early);
  if (retention) return { retention };
  const losses = amendments.losses ? [] : storeLosses(logins, early);
  return losses.length > 0 ? { ...amendments, losses } : undefined;
}
