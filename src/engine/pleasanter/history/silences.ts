import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { day } from '../../model/wall-time.ts';
import type { Ledger } from './ledger.ts';
import { indexAfter, type Period } from './records.ts';

// Logging that was switched off skips no ids, and so looks like a night.

/** One login may be odd by itself, as when a request of it went unlogged. */
export const enough = 3;

/** Those in the hours at which people log in on other days. */
const oddSilences = oncePer((ledger: Ledger): Period[] => {
  const times = [...ledger.logins()]
    .flatMap(({ visit }) => (visit ? visit.time % day : []))
    .sort((a, b) => a - b);
  const upTo = (time: number) =>
    Math.floor(time / day) * times.length + indexAfter(times, time % day, (each) => each);
  return ledger.silences.filter(({ from, until }) => upTo(until) - upTo(from) > times.length / 20);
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
  return [...groupsOf(surprises, (each) => silenceIn(ledger, each))].flatMap(([silence, own]) => {
    // Under single sign-on, nobody has a login to show on any morning.
    const daily = ((surprises.length - own.length) * day) / Math.max(last - first, day);
    return silence && new Set(own.map(({ userId }) => userId)).size >= Math.max(enough, 3 * daily)
      ? silence
      : [];
  });
}
