import type { Activity } from '../../model/activity.ts';
import type { Reach } from '../../model/history.ts';
import { ledgerOf } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import type { PleasanterStudy } from '../study.ts';
import { hoursOf } from './hours.ts';
import { marksOf } from './marks.ts';
import { spellsIn } from './spells.ts';
import { tallying } from './tally.ts';

/** Does the long part beforehand, in steps, so that the first question is answered as quickly as the rest. */
export function* preparingActivity(ledger: Ledger): Generator<number> {
  yield* tallying(ledger);
  for (const prepare of [hoursOf, marksOf, spellsIn]) {
    prepare(ledger);
    yield 1;
  }
}

export function activity(study: PleasanterStudy, reach: Reach): Activity {
  const ledger = ledgerOf(study, reach);
  return { hours: hoursOf(ledger), marks: marksOf(ledger) };
}
