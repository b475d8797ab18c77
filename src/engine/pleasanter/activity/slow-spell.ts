import type { ActivityHour } from '../../model/activity.ts';
import { plain } from '../../model/tagged.ts';
import { hour } from '../../model/wall-time.ts';
import type { Fate } from '../investigation/causes/define.ts';
import type { Inquiry } from '../investigation/inquiry.ts';
import { withNotes } from '../investigation/trail.ts';
import { lastChange } from './aftermath.ts';
import { hoursOf } from './hours.ts';
import { median } from './quantile.ts';
import { causes, notes } from './slow-causes.ts';
import { slowRequest, type Spell } from './spells.ts';
import { hourOf } from './tally.ts';

/** Requests find their rows by the primary key, so a table of fewer rows costs them nothing that can be felt. */
const largeStore = 10_000;
/** How much busier than the quick hours the slow ones must be, for load to explain them. */
const busier = 1.5;
/** From so many spells on, it is a pattern. */
const recurring = 3;

function hoursIn({ since, until }: Spell): number[] {
  const first = hourOf(since);
  return Array.from({ length: (hourOf(until) - first) / hour + 1 }, (_, step) => first + step * hour);
}

/** One spell must be busier than every quick hour; spells that recur, than the typical one. */
function followsLoad(slow: ActivityHour[], quick: ActivityHour[], spells: number): boolean {
  const loads = quick.map(({ requests }) => requests);
  const usual = spells >= recurring ? median(loads) : loads.reduce((most, each) => Math.max(most, each), 0);
  return quick.length > 0 && (median(slow.map(({ requests }) => requests)) ?? 0) > busier * (usual ?? 0);
}

/** What a slow spell goes with: the size of the store, the number of requests, or neither. */
export function spellFate(inquiry: Inquiry, spell: Spell, spells: Spell[]): Fate {
  const { real } = inquiry;
  const { study } = real.plan;
  const [hours, slowHours] = [hoursOf(real), new Set(spells.flatMap(hoursIn))];
  const slow = hours.filter((each) => slowHours.has(each.hour));
  const quick = hours.filter(
    (each) => !slowHours.has(each.hour) && each.people > 0 && each.medianMs !== null,
  );
  // The replay runs every clean-up, so it lacks the rows that one which failed has left.
  const surplus = Math.max(0, study.replica.count({ store: study.backend }) - (hours.at(-1)?.entries ?? 0));
  const replayed = slow.find((each) => each.hour === hourOf(spell.since))?.entries ?? 0;
  const entries = replayed + (replayed + surplus < largeStore ? 0 : surplus);
  const wasQuickWithAsMany = quick.some(
    (each) => each.entries >= 0.9 * replayed && (surplus < largeStore || each.hour > spell.until),
  );
  const [growth] = inquiry.findings;
  const usual = median(spell.usual) ?? 0;
  const params = {
    spell: notes.spell({
      since: inquiry.stamp(spell.since),
      until: inquiry.stamp(spell.until),
      slow: spell.elapsed.length,
      people: spell.people.size,
      took: median(spell.elapsed) ?? 0,
      usual,
      always: plain(String(usual >= slowRequest)),
    }),
    entries,
    small: plain(String(entries < largeStore)),
    rdb: plain(String(real.plan.storeAt(spell.since) === 'rdb')),
    known: plain(String(growth !== undefined)),
    remedy: growth?.remedy ?? plain(''),
  };
  const cause = followsLoad(slow, quick, spells.length)
    ? causes.peaks
    : entries >= largeStore && !wasQuickWithAsMany
      ? causes.followsStore
      : causes.notTheStore;
  return withNotes(
    cause(inquiry, spell.since, params),
    lastChange(inquiry, spell.since),
    spells.length > 1 && notes.others({ count: spells.length - 1 }),
  );
}
