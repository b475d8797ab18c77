import type { Store } from '../../model/entry.ts';
import { hour } from '../../model/wall-time.ts';
import type { Ledger } from '../history/ledger.ts';
import { hourOf } from './tally.ts';

/** The captured rows from before the replay that none of its requests touched. They were there all along. */
function untouched({ plan, first, lives }: Ledger): number {
  const older = plan.study.replica.count({ store: 'rdb', where: '+e.time < ?', params: [first] });
  const replayed = lives.filter(({ entry, written }) => entry !== undefined && written < first);
  return Math.max(0, older - replayed.length);
}

/** How many entries the store in use held at the end of each of these hours, which are oldest first. */
export function storeSizes(ledger: Ledger, hours: number[]): number[] {
  const changes = new Map<number, Record<Store, number>>();
  function change(store: Store, time: number, by: number) {
    const at = hourOf(time);
    const sums = changes.get(at) ?? { rdb: 0, redis: 0 };
    sums[store] += by;
    changes.set(at, sums);
  }
  for (const { store, since, end } of ledger.lives) {
    change(store, since, 1);
    if (end) change(store, Math.max(since, end.time), -1);
  }
  const due = [...changes].sort(([a], [b]) => b - a);
  const held = { rdb: untouched(ledger), redis: 0 };
  return hours.map((start) => {
    for (let next; (next = due.at(-1)) && next[0] <= start; due.pop()) {
      held.rdb += next[1].rdb;
      held.redis += next[1].redis;
    }
    return held[ledger.plan.storeAt(start + hour - 1)];
  });
}
