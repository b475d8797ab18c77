import { groupsOf } from '../../model/groups.ts';
import { isAssumed } from '../../model/setting.ts';
import { minute } from '../../model/wall-time.ts';
import { ticketRetention } from '../settings/infer.ts';
import type { Ledger } from './ledger.ts';
import type { Amendments } from './plan.ts';
import type { Login, Period } from './records.ts';
import { enough, silenceIn } from './silences.ts';

// Logins that lasted longer than the simulator had them, or ended sooner, show what the settings do not.

/** RetentionPeriods that people choose, the likeliest first. */
const usualMinutes = [
  1440, 60, 120, 30, 180, 240, 480, 360, 720, 600, 20, 15, 10, 5, 2880, 4320, 10_080, 43_200,
];

const metAt = ({ prompt }: Login) => prompt?.visit.time ?? Infinity;

/** A request in the second half of a ticket's life renews it, so a lapse shows the life to be under this. */
const longestLife = (login: Login) =>
  Math.min(2 * (metAt(login) - login.last.time), login.visit ? metAt(login) - login.since : Infinity);

const isEndedForAll = (ledger: Ledger, login: Login) =>
  (['key-ring', 'store-change'] as const).some(
    (kind) => ledger.between(kind, login.last.time, metAt(login)).length > 0,
  );

const silenceOutlived = (ledger: Ledger, { longestPause, pausedUntil }: Login) =>
  silenceIn(ledger, { from: pausedUntil - longestPause, until: pausedUntil });

const outlives = (lifetime: number) => (login: Login) => login.longestPause > lifetime + minute;

/**
 * How many of the logins made in a span speak against a lifetime. Those that outlived it over one silence count as
 * a few, since logging that was switched off would explain them all.
 */
function objections(ledger: Ledger, made: Login[], until: number, lifetime: number): number {
  const lapsed = made.filter(
    (login) =>
      login.prompt?.stayedOpen &&
      metAt(login) < until &&
      longestLife(login) < lifetime &&
      !isEndedForAll(ledger, login),
  );
  const bySilence = groupsOf(made.filter(outlives(lifetime)), (login) => silenceOutlived(ledger, login));
  let count = lapsed.length;
  for (const [silence, { length }] of bySilence) count += silence ? Math.min(length, enough) : length;
  return count;
}

/** Settings are read at a start. So these run between restarts, around all the odd logins or all but a few. */
function spansOf(ledger: Ledger, odd: Login[], isUnknown: boolean): Period[] {
  const made = odd.map(({ since }) => since).sort((a, b) => a - b);
  const few = Math.floor(made.length / 10);
  // A restart that is only inferred is too little to set a stated value aside on.
  const restarts = ledger
    .between('restart', -Infinity, Infinity)
    .filter(({ unlogged }) => isUnknown || !unlogged);
  const before = (at: number) =>
    restarts.findLast(({ time }) => time <= (made.at(at) ?? 0))?.time ?? -Infinity;
  const after = (at: number) => restarts.find(({ time }) => time > (made.at(at) ?? 0))?.time ?? Infinity;
  const starts = new Set([-Infinity, ...(isUnknown ? [before(0), before(few)] : [])]);
  const ends = [...new Set([after(-1), after(-1 - few)])].filter((until) => isUnknown || until < Infinity);
  return ends.flatMap((until) => [...starts].map((from) => ({ from, until })));
}

/** Another RetentionPeriod: up to a restart, or from one on where the present value is unknown or the tickets deny it. */
export function otherRetention(ledger: Ledger, logins: Login[], early: Login[]): Amendments['retention'] {
  const { study } = ledger.plan;
  const outlived = logins.filter((login) => login.visit && outlives(login.lifetime)(login));
  const isTelling = (odd: Login[]) => odd.length >= Math.max(enough, logins.length / 200);
  const odd = [outlived.filter((login) => !silenceOutlived(ledger, login)), outlived, early].find(isTelling);
  if (!odd) return undefined;
  const stated = study.settings['Session.RetentionPeriod'];
  const isUnknown = isAssumed(stated) || (ticketRetention(study.replica) ?? stated).value !== stated.value;
  let best: { retention?: Amendments['retention']; gain: number } = { gain: isUnknown ? enough - 1 : enough };
  for (const { from, until } of spansOf(ledger, odd, isUnknown)) {
    const isIn = ({ since }: Login) => since >= from && since < until;
    const [made, oddOnes] = [logins.filter(isIn), odd.filter(isIn)];
    if (!isTelling(oddOnes)) continue;
    const against = (minutes: number) => objections(ledger, made, until, minutes * minute);
    const [now, longest] = [
      against(study.clock.retention / minute),
      made.reduce((most, login) => Math.max(most, login.longestPause), 0),
    ];
    for (const minutes of [...usualMinutes, Math.ceil(longest / minute)]) {
      const gain = now - against(minutes);
      // Early ends that it does not nearly all explain have another cause.
      const explains =
        odd !== early ||
        oddOnes.filter((login) => longestLife(login) >= minutes * minute).length >= 0.9 * oddOnes.length;
      if (explains && gain > best.gain) best = { retention: { minutes, from, until }, gain };
    }
  }
  return best.retention;
}
