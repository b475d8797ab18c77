import type { Reach } from '../../model/history.ts';
import { day } from '../../model/wall-time.ts';
import type { PleasanterStudy } from '../study.ts';
import { amendmentsFor } from './amend.ts';
import type { Ledger } from './ledger.ts';
import { logEnd, logStart, type Span } from './log.ts';
import { Plan } from './plan.ts';
import { replay } from './replay.ts';
import type { SaveTypes } from './save-types.ts';

const recentDays = 10;

/** Replays again for as long as the last replay shows what the plan lacked. */
function* settle(study: PleasanterStudy, span: Span): Generator<number, Ledger> {
  for (let plan = new Plan(study); ;) {
    const ledger = yield* replay(plan, span, 'all');
    const amendments = amendmentsFor(ledger);
    if (!amendments) return ledger;
    plan = new Plan(study, amendments, plan.saveTypes);
  }
}

const ledgers = new WeakMap<PleasanterStudy, Map<number, Ledger>>();

function startOf(study: PleasanterStudy, reach: Reach): number {
  const first = logStart(study) ?? 0;
  return reach === 'whole' ? first : Math.max(first, (logEnd(study) ?? 0) - recentDays * day);
}

/** Makes the study's ledger, unless it has one. Yields how far it has come, from 0 to 1. */
export function* replaying(study: PleasanterStudy, reach: Reach): Generator<number, Ledger> {
  const [from, end] = [startOf(study, reach), logEnd(study) ?? 0];
  const known = ledgers.get(study) ?? new Map<number, Ledger>();
  ledgers.set(study, known);
  const steps = settle(study, { from });
  for (let ledger; ;) {
    if ((ledger = known.get(from))) return ledger;
    const step = steps.next();
    if (step.done) known.set(from, step.value);
    else yield Math.max(0, (step.value - from) / (end - from + 1));
  }
}

function toEnd(steps: Generator<number, Ledger>): Ledger {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The ledger is derived, and kept with its study: a corrected setting makes another. */
export const ledgerOf = (study: PleasanterStudy, reach: Reach = 'whole'): Ledger =>
  toEnd(replaying(study, reach));

export interface Period {
  from: number;
  until: number;
}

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
  const { retention, ...losses } = real.plan.amendments;
  const amendments = isRetentionSupposed || !retention ? losses : { ...losses, retention };
  return toEnd(replay(new Plan(study, amendments, saveTypes), { rows: rows.flat() }, 'all'));
}
