import type { Historian } from '../../model/history.ts';
import { activity, preparingActivity } from '../activity/index.ts';
import { refuseIfLeftOut } from '../context/held-days.ts';
import { replaying } from '../history/index.ts';
import { logStart } from '../history/log.ts';
import { reconcile } from '../history/reconcile.ts';
import { typedSpan } from '../investigation/typed-time.ts';
import type { PleasanterStudy } from '../study.ts';
import { filedIn } from './grouping.ts';
import { incidents } from './incidents.ts';
import { storeAt } from './past-store.ts';
import { reconciliation } from './reconciliation.ts';

export const historian: Historian<PleasanterStudy> = {
  *replaying(study, reach, purpose) {
    const ledger = yield* replaying(study, reach, purpose === 'losses' ? purpose : 'all');
    yield 1;
    reconcile(ledger);
    if (purpose !== 'browsing') return;
    // What the queries share is worked out now, so that the first is as quick as the rest.
    yield 1;
    filedIn(ledger);
    yield* preparingActivity(ledger);
  },
  hasLog: (study) => logStart(study) !== null,
  timeOf(study, typed, end) {
    const span = typedSpan(study, typed, true);
    const time = span.isDate ? span[end] : span.first;
    if (end === 'last') refuseIfLeftOut(study.replica, time);
    return time;
  },
  reconciliation,
  activity,
  incidents,
  storeAt,
};
