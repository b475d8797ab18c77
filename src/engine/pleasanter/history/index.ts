import type { Reach } from '../../model/history.ts';
import { oncePer } from '../../model/once-per.ts';
import { day } from '../../model/wall-time.ts';
import type { PleasanterStudy } from '../study.ts';
import { amendmentsFor } from './amend.ts';
import type { Detail, Ledger } from './ledger.ts';
import { logEnd, logStart } from './log.ts';
import { Plan } from './plan.ts';
import type { Period } from './records.ts';
import { replay } from './replay.ts';
import type { SaveTypes } from './save-types.ts';
import { toEnd, type Steps } from './steps.ts';

const recentDays = 10;

/** Replays again for as long as the last replay shows what the plan lacked. */
function* settle(study: PleasanterStudy, from: number, detail: Detail): Steps<Ledger> {
  for (let plan = new Plan(study); ;) {
    const ledger = yield* replay(plan, { from }, detail);
    const amendments = amendmentsFor(ledger);
    if (!amendments) return ledger;
    plan = new Plan(study, amendments, plan.saveTypes);
  }
}

/** By study, its ledgers by the time at which they begin. */
const ledgersOf = oncePer<PleasanterStudy, Map<number, Ledger>>(() => new Map());

/** Makes the study's ledger, unless it has one that is detailed enough. */
export function* replaying(study: PleasanterStudy, reach: Reach, detail: Detail): Steps<Ledger> {
  const first = logStart(study) ?? 0;
  const from = reach === 'whole' ? first : Math.max(first, (logEnd(study) ?? 0) - recentDays * day);
  const known = ledgersOf(study);
  for (const steps = settle(study, from, detail); ;) {
    const ledger = known.get(from);
    if (ledger?.detail === 'all' || ledger?.detail === detail) return ledger;
    const step = steps.next();
    if (step.done) known.set(from, step.value);
    else yield step.value;
  }
}

/** The ledger is derived, and kept with its study: a corrected setting makes another. */
export const ledgerOf = (study: PleasanterStudy, reach: Reach = 'whole', detail: Detail = 'all'): Ledger =>
  toEnd(replaying(study, reach, detail));

/** One person's history under other settings. Of other people's requests, only those that touch everyone are run. */
export function ledgerSupposing(
  real: Ledger,
  study: PleasanterStudy,
  userId: number | null,
  saveTypes: SaveTypes,
  { from, until }: Period,
): Ledger {
  const isIn = (time = 0) => time >= from && time <= until;
  const browsers =
    userId === null ? [] : [...(real.people.get(userId)?.browsers ?? []), ...real.switchedTo(userId)];
  const rows = [
    ...browsers.map(({ requests, times }) => requests.filter((_, index) => isIn(times[index]))),
    real.events.filter(({ time }) => isIn(time)).map(({ request }) => request),
    real.jobs.filter(({ visit }) => isIn(visit.time)).map(({ visit }) => visit.id),
  ];
  const isRetentionSupposed = study.clock.retention !== real.plan.study.clock.retention;
  const { retention, ...others } = real.plan.amendments;
  const amendments = isRetentionSupposed || !retention ? others : { ...others, retention };
  return toEnd(replay(new Plan(study, amendments, saveTypes), { rows: rows.flat() }, 'all'));
}
