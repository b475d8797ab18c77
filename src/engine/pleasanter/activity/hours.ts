import type { ActivityHour } from '../../model/activity.ts';
import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { day, hour } from '../../model/wall-time.ts';
import type { Ledger } from '../history/ledger.ts';
import { forcedIn } from './forced.ts';
import { quantile } from './quantile.ts';
import { storeSizes } from './store-size.ts';
import { hourOf, talliesOf, type Tally } from './tally.ts';

/** A longer silence is a gap in the log, or lies next to a row from a clock that jumped. */
const longestSilence = 7 * day;

function withSilences(tallies: Tally[]): number[] {
  return tallies.flatMap(({ hour: start }, index) => {
    const gap = (tallies[index + 1]?.hour ?? Infinity) - start;
    return Array.from({ length: gap > longestSilence ? 1 : gap / hour }, (_, step) => start + step * hour);
  });
}

export const hoursOf = oncePer((ledger: Ledger): ActivityHour[] => {
  const tallies = talliesOf(ledger).hours;
  const byHour = new Map(tallies.map((tally) => [tally.hour, tally]));
  const made = [...ledger.logins()].flatMap(({ visit }) => visit ?? []);
  const sure = forcedIn(ledger).filter(({ certain }) => certain);
  const inHours = (events: { time: number }[]) => groupsOf(events, ({ time }) => hourOf(time));
  const [logins, forced] = [inHours(made), inHours(sure)];
  const starts = withSilences(tallies);
  const sizes = storeSizes(ledger, starts);
  return starts.map((start, index) => {
    const { requests = 0, people = 0, errors = 0, timings } = byHour.get(start) ?? {};
    const elapsed = timings?.elapsed.toSorted() ?? [];
    return {
      hour: start,
      requests,
      people,
      logins: logins.get(start)?.length ?? 0,
      forcedLogins: forced.get(start)?.length ?? 0,
      errors,
      medianMs: quantile(elapsed, 0.5),
      p95Ms: quantile(elapsed, 0.95),
      entries: sizes[index] ?? 0,
    };
  });
});
