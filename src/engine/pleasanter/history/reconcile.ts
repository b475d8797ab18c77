import type { Store } from '../../model/entry.ts';
import { oncePer } from '../../model/once-per.ts';
import { pageOf } from '../catalog/index.ts';
import { unloggedPrefix } from '../names.ts';
import type { PleasanterStudy } from '../study.ts';
import { announcementKey, chunkKey } from './acts/values.ts';
import type { Ledger } from './ledger.ts';
import { isAlive, type Life } from './records.ts';
import { suspicionsOf, type Suspicions } from './suspicions.ts';
import { matchNamed, matchUnnamed, slack } from './unnamed.ts';

/** How the replay's end compares with the capture. Each count is of entries. */
export interface Agreement extends Suspicions {
  explained: number;
  unexplained: number;
  older: number;
  /** The values that only the replay has. */
  missing: Set<Life>;
}

/** The log shows that such a value was written, but not under which key. */
export const isGuessed = ({ key }: Life) => key === chunkKey || key === announcementKey;

/** Entries that were last written before the replay began, and the keys, which are made outside any request. */
function countApart({ replica, clock }: PleasanterStudy, first: number) {
  const before = '+e.time < iif(e.store, ?, ?)';
  const params = [clock.fromDatabase(first) + clock.retention, first];
  const keys = replica.count({ keyKinds: ['protection-key', 'smtp-token'], where: `NOT ${before}`, params });
  return { older: replica.count({ where: before, params }), keys };
}

function compare(ledger: Ledger): Agreement {
  const { study } = ledger.plan;
  const { replica, clock } = study;
  const capture = (store: Store) =>
    replica.coverage(store) === 'none' ? NaN : clock.toDatabase(clock.capturedAt[store]) + slack;
  const captured = { rdb: capture('rdb'), redis: capture('redis') };
  const lives = ledger.lives.filter(
    (life) => life.written >= ledger.first && !isGuessed(life) && isAlive(life, captured[life.store]),
  );
  for (const life of lives) life.entry = undefined;
  const isUnnamed = ({ owner }: Life) => owner.startsWith(unloggedPrefix);
  const offsets = matchNamed(
    study,
    lives.filter((life) => !isUnnamed(life)),
  );
  if (lives.some(isUnnamed)) matchUnnamed(study, lives.filter(isUnnamed));
  const hasItems = replica.table('Items')?.complete;
  // A request that is turned away leaves no row, though it too may clean up or remove an expired ticket.
  const isOverdue = (life: Life) =>
    life.store === 'rdb' && life.holder === 'browser' && life.written + clock.retention < captured.rdb;
  // Without Items a record's id passes for a site's, and without GUIDs a background job passes for a visitor.
  const isUnplaced = (life: Life) =>
    isUnnamed(life)
      ? life.session !== undefined && !life.session.browser?.userId
      : life.key === 'View' && !study.directory.siteIdOf(pageOf(life.page).siteId ?? 0) && !hasItems;
  const due = lives.filter((life) => life.entry !== undefined || !(isOverdue(life) || isUnplaced(life)));
  const missing = new Set(due.filter(({ entry }) => entry === undefined));
  const { older, keys } = countApart(study, ledger.first);
  const explained = due.length - missing.size + keys;
  const unexplained = Math.max(0, replica.count({}) - older - explained);
  return { explained, unexplained, older, missing, ...suspicionsOf(ledger, due, offsets) };
}

/** Undefined unless the case has both a log and a store. */
export const reconcile: (ledger: Ledger) => Agreement | undefined = oncePer((ledger: Ledger) => {
  // The capture knows nothing of a rehearsal.
  if (ledger.real) return reconcile(ledger.real);
  const { replica } = ledger.plan.study;
  const hasStore = replica.coverage('rdb') !== 'none' || replica.coverage('redis') !== 'none';
  return hasStore && ledger.first !== Infinity ? compare(ledger) : undefined;
});
