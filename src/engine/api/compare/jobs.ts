import { basename } from 'node:path';
import type { Change, MoveTarget } from '../../model/change.ts';
import { applicationOf, offered, studyOf } from '../../applications.ts';
import { pairCaptures, type Paired } from '../../case/compare/pair.ts';
import type { Replica } from '../../case/replica.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import type { Preflight, Renaming } from '../../model/preflight.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { withReplica, type CaseOrder } from '../jobs/case-jobs.ts';
import { copySaved } from '../jobs/copy-saved.ts';
import { stage, type JobContext } from '../jobs/job.ts';
import { requestsAlone, storesIn } from '../views/stores.ts';
import { isKnownEarlier } from './order.ts';

export const redactedCapture = defineRefusal('redacted-capture', {
  cause: {
    en: 'This case is redacted. Its owners and values are stand-ins, which match those of no other capture.',
    ja: 'これは共有用ケースです。所有者や値が置き換えられているため、他のデータと対応付けられません。',
  },
  wayOut: {
    en: 'Compare the original backups or full cases.',
    ja: '元のバックアップか、通常の保存をしたケースを比較してください。',
  },
});

const otherSystem = defineRefusal('other-system', {
  cause: {
    en: 'One capture holds the sessions of {own}, and the other those of {other}.',
    ja: '一方は {own} のセッション、もう一方は {other} のセッションです。',
  },
  wayOut: {
    en: 'Compare two captures of one system.',
    ja: '同じシステムから取得したデータを比較してください。',
  },
});

const logAlone = defineRefusal('log-alone', {
  cause: {
    en: 'This needs the stored values, and a capture has only SysLogs.',
    ja: 'この機能には保存値が必要ですが、SysLogs だけの取得データが指定されています。',
  },
  wayOut: {
    en: 'Open the Sessions table, or Redis’s dump.rdb, together with the log.',
    ja: 'ログと一緒に、Sessions テーブルまたは Redis の dump.rdb を開いてください。',
  },
});

/** Without its store, a capture would pass for one that stores nothing. */
function withStore(replica: Replica): Replica {
  if (requestsAlone(replica) !== null) throw logAlone();
  return replica;
}

const noRenaming: Renaming = { ownerKind: '', tellingValue: '0' };

function tryMove(
  { path, settings, change }: CaseOrder & { change: Change & { to: MoveTarget } },
  job: JobContext,
): Promise<Preflight> {
  return withReplica(path, (replica) =>
    offered(applicationOf(replica), 'preflight').check(
      studyOf(replica, settings),
      change.to,
      (tried) => {
        job.progress(stage('judging', tried));
      },
      change,
    ),
  );
}

/** A saved case is an input, so the comparison is written into a copy. Gives its settings. */
async function copyCapture(
  order: { from: string; path: string; given: Settings },
  job: JobContext,
): Promise<Settings> {
  await copySaved(order, job);
  return withReplica(order.path, (replica) => {
    if (isRedacted(replica)) throw redactedCapture().inFile(basename(order.from));
    const known = { ...replica.settings('file'), ...replica.settings('given'), ...order.given };
    return applicationOf(replica).settings.complete(replica, known);
  });
}

async function compareCaptures(
  { own, other, earlier }: { own: CaseOrder; other: CaseOrder; earlier: 'open' | 'other' | undefined },
  job: JobContext,
): Promise<Paired & { ownIsEarlier: boolean }> {
  const systems = [
    await withReplica(own.path, applicationOf),
    await withReplica(other.path, applicationOf),
  ] as const;
  if (systems[0] !== systems[1])
    throw otherSystem({ own: plain(systems[0].name), other: plain(systems[1].name) });
  const otherIsOlder = () =>
    withReplica(own.path, (mine) =>
      withReplica(other.path, (theirs) =>
        isKnownEarlier({ ...other, replica: theirs }, { ...own, replica: mine }),
      ),
    );
  const ownIsEarlier = earlier ? earlier === 'open' : !(await otherIsOlder());
  const later = ownIsEarlier ? other : own;
  const renaming = await withReplica(
    later.path,
    (replica) => applicationOf(replica).preflight?.renaming(studyOf(replica, later.settings)) ?? noRenaming,
  );
  const storesOf = ({ path }: CaseOrder) => withReplica(path, (replica) => storesIn(withStore(replica)));
  const [mine, theirs] = [await storesOf(own), await storesOf(other)];
  const stores = mine.filter((store) => theirs.includes(store));
  const sessions = systems[0].comparer?.sql;
  const paired = pairCaptures(
    { own: own.path, other: other.path, ownIsEarlier, stores, renaming, sessions },
    () => {
      job.progress(stage('judging'));
    },
  );
  return { ...paired, ownIsEarlier };
}

export const compareJobs = { tryMove, copyCapture, compareCaptures };
