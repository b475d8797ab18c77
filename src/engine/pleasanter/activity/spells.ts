import { oncePer } from '../../model/once-per.ts';
import { hour, minute, second } from '../../model/wall-time.ts';
import type { Ledger } from '../history/ledger.ts';
import { median } from './quantile.ts';
import { talliesOf, type Tally } from './tally.ts';

/** A stretch of time in which most requests were slow. */
export interface Spell {
  since: number;
  until: number;
  /** The durations of its slow requests, and what each usually takes. */
  elapsed: number[];
  usual: number[];
  people: Set<number>;
}

/** People give up on a request that takes this long, and click again. */
export const slowRequest = 3 * second;
/** Response times vary by a few times on any healthy server. */
const slowFactor = 5;
/** Nobody notices a smaller delay, however many times the usual it is. */
const noticeable = 0.2 * second;
/** Fewer slow requests, or a shorter run of them, come from one heavy query or a pause for garbage collection. */
const [fewest, shortest] = [5, 2 * minute];

/** By action, the median of its hourly medians: a busy hour, which may be the slow one, counts no more than a quiet one. */
function usualTimes(tallies: Tally[]): Map<number, number> {
  const add = (lists: Map<number, number[]>, action: number, value: number) =>
    lists.get(action)?.push(value) ?? lists.set(action, [value]);
  const medians = new Map<number, number[]>();
  for (const { timings } of tallies) {
    const own = new Map<number, number[]>();
    timings.actions.forEach((action, at) => add(own, action, timings.elapsed[at] ?? 0));
    for (const [action, elapsed] of own) add(medians, action, median(elapsed) ?? 0);
  }
  return new Map([...medians].map(([action, hourly]) => [action, median(hourly) ?? 0]));
}

const isSlow = (elapsed: number, usual: number) =>
  elapsed >= Math.min(slowRequest, Math.max(slowFactor * usual, usual + noticeable));

const isFelt = ({ since, until, elapsed }: Spell) =>
  elapsed.length >= fewest && (until - since >= shortest || (median(elapsed) ?? 0) >= slowRequest);

/** Slow requests in a row. It counts one up for each, and one down for each quick one; the spell is the part up to its peak. */
class Run {
  lead = 0;
  readonly #slow: { time: number; elapsed: number; usual: number; user: number }[] = [];
  #peak = { lead: 0, length: 0 };

  add(time: number, elapsed: number, usual: number, user: number): void {
    const length = this.#slow.push({ time, elapsed, usual, user });
    if (++this.lead > this.#peak.lead) this.#peak = { lead: this.lead, length };
  }

  /** An hour after its peak it is over, however far ahead it was. */
  isOver(time: number): boolean {
    return this.lead <= 0 || time - (this.#slow[this.#peak.length - 1]?.time ?? 0) > hour;
  }

  spell(): Spell {
    const slow = this.#slow.slice(0, this.#peak.length);
    return {
      since: slow[0]?.time ?? 0,
      until: slow.at(-1)?.time ?? 0,
      elapsed: slow.map(({ elapsed }) => elapsed),
      usual: slow.map(({ usual }) => usual),
      people: new Set(slow.flatMap(({ user }) => user || [])),
    };
  }
}

/** Oldest first. */
export const spellsIn = oncePer((ledger: Ledger): Spell[] => {
  const tallies = talliesOf(ledger).hours;
  const usuals = usualTimes(tallies);
  const spells: Spell[] = [];
  let run: Run | undefined;
  function close() {
    const spell = run?.spell();
    if (spell && isFelt(spell)) spells.push(spell);
    run = undefined;
  }
  for (const { hour: start, timings } of tallies)
    timings.actions.forEach((action, at) => {
      if (action === 0) return;
      const [time, elapsed] = [start + (timings.offsets[at] ?? 0), timings.elapsed[at] ?? 0];
      const usual = usuals.get(action) ?? 0;
      if (run?.isOver(time)) close();
      if (isSlow(elapsed, usual)) (run ??= new Run()).add(time, elapsed, usual, timings.users[at] ?? 0);
      else if (run) run.lead--;
    });
  close();
  return spells;
});
