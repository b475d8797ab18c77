import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { day, hour } from '../../model/wall-time.ts';
import type { Ledger } from './ledger.ts';
import { indexAfter, type Period } from './records.ts';

// Logging that was switched off skips no ids, and so looks like a night.

/** One login may be odd by itself, as when a request of it went unlogged. */
export const enough = 3;

/** Those in which people do a fifth of a day's work on other days. Weekends are quiet anyway. */
const oddSilences = oncePer(({ silences, byHour }: Ledger): Period[] => {
  const daily = byHour.reduce((sum, count) => sum + count, 0);
  return silences.filter(({ from, until }) => {
    let usual = 0;
    for (let time = Math.round(from / hour) * hour; time + hour / 2 <= until && usual <= daily; time += hour)
      if (new Date(time).getUTCDay() % 6 !== 0) usual += byHour[(time / hour) % 24] ?? 0;
    return usual > daily / 5;
  });
});

/** The last silence in a pause during which its person may have worked unlogged. */
export function silenceIn(ledger: Ledger, { from, until }: Period): Period | undefined {
  const silences = oddSilences(ledger);
  const last = silences[indexAfter(silences, until, (each) => each.until) - 1];
  return last && last.from >= from ? last : undefined;
}

/** The silences after which unusually many people were logged in with no login to show for it. */
export function unloggedSpans(ledger: Ledger): Period[] {
  const { surprises, first, last } = ledger;
  const logins = [...ledger.logins()];
  // Under single sign-on, nobody has a login to show.
  if (logins.filter(({ visit }) => visit).length < logins.length / 2) return [];
  return [...groupsOf(surprises, (each) => silenceIn(ledger, each))].flatMap(([silence, own]) => {
    const daily = ((surprises.length - own.length) * day) / Math.max(last - first, day);
    return silence && new Set(own.map(({ userId }) => userId)).size >= Math.max(enough, 3 * daily)
      ? silence
      : [];
  });
}
