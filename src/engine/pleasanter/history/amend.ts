import { isAssumed } from '../../model/setting.ts';
import { minute } from '../../model/wall-time.ts';
import type { Ledger } from './ledger.ts';
import type { Amendments } from './plan.ts';
import type { Login } from './records.ts';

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

function earlierRetention(ledger: Ledger, logins: Login[], early: Login[]): Amendments['retention'] {
  const pauseOf = (login: Login) => ledger.pauses.get(login) ?? 0;
  const outlived = logins.filter((login) => login.visit && pauseOf(login) > login.lifetime + minute);
  const odd = outlived.length >= enough ? outlived : early;
  if (odd.length < enough) return undefined;
  const last = odd.reduce((latest, { since }) => Math.max(latest, since), 0);
  const isUnknown = isAssumed(ledger.plan.study.settings['Session.RetentionPeriod']);
  const until = ledger.between('restart', last, Infinity)[0]?.time ?? (isUnknown ? Infinity : undefined);
  if (until === undefined) return undefined;
  const before = logins.filter(({ since }) => since < until);
  const least = before.reduce((most, login) => Math.max(most, pauseOf(login)), 0);
  if (odd === early && early.filter((login) => longestLife(login) > least).length < 0.9 * early.length)
    return undefined;
  const most = before
    .filter((login) => login.prompt?.stayedOpen && metAt(login) < until && longestLife(login) > least)
    .reduce((shortest, login) => Math.min(shortest, longestLife(login)), Infinity);
  const usual = usualMinutes.find((each) => each * minute >= least && each * minute <= most);
  return { minutes: usual ?? Math.ceil(least / minute), until };
}

/** The moments at which several people's tickets went together, and nobody's stayed. */
function storeLosses(logins: Login[], early: Login[]): number[] {
  const losses: number[] = [];
  let left = early.toSorted((a, b) => metAt(a) - metAt(b));
  for (let first; (first = left[0]);) {
    const met = metAt(first);
    const lasted = logins.filter(({ since, last }) => since < met && last.time > met);
    const time = lasted.reduce((earliest, { since }) => Math.min(earliest, since), met) - 1;
    const victims = left.filter((login) => login.last.time < met && login.since < met);
    const isLoss =
      victims.every(({ last }) => last.time <= time) &&
      new Set(victims.map(({ browser }) => browser.userId)).size > 1;
    if (isLoss) losses.push(time);
    left = isLoss ? left.filter((login) => !victims.includes(login)) : left.slice(1);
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
  const retention = amendments.retention ? undefined : earlierRetention(ledger, logins, early);
  if (retention) return { retention };
  const losses = amendments.losses ? [] : storeLosses(logins, early);
  return losses.length > 0 ? { ...amendments, losses } : undefined;
}
