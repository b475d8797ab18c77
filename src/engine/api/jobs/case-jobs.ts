import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { applicationOf, applications, studyOf } from '../../applications.ts';
import { deliver } from '../../case/deliver.ts';
import { addBrowsingIndexes, copyCase, isCaseFile, openReplica } from '../../case/file.ts';
import { judge } from '../../case/judge.ts';
import { storeDigest, type Unhashed } from '../../case/load/digests.ts';
import { loadCase } from '../../case/load/load.ts';
import type { Addition } from '../../case/load/settings-layers.ts';
import type { NotebookRow } from '../../case/notebook.ts';
import type { Replica } from '../../case/replica.ts';
import { isOlderCase } from '../../case/upgrade.ts';
import { usageTotals, type UsageTotals } from '../../case/usage.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { digestOf, findInputs } from '../../read/index.ts';
import { filesOfCase, type Judged, type Reopened } from '../case-file.ts';
import { refuseForeign } from '../given-settings.ts';
import { copySaved } from './copy-saved.ts';
import { stage, type JobContext } from './job.ts';
import { vetCase } from './vet-case.ts';

const caseAmongInputs = defineRefusal('case-among-inputs', {
  cause: {
    en: 'This is a saved case, which cannot be combined with other files.',
    ja: 'これは保存済みのケースです。他のファイルと一緒には開けません。',
  },
  wayOut: {
    en: 'Open it alone. To add to it, then use Add files to this case in the window.',
    ja: 'ケースだけを開いてください。ファイルを追加するには、開いた後に画面の「このケースにファイルを追加」を使います。',
  },
});

/** A case's file under its complete settings. */
export interface CaseOrder {
  path: string;
  settings: Settings;
}

export async function withReplica<Result>(
  path: string,
  work: (replica: Replica) => Result | Promise<Result>,
): Promise<Result> {
  const replica = openReplica(path);
  try {
    return await work(replica);
  } finally {
    replica.db.close();
  }
}

/** For one look at a saved case, of any format. */
export async function withVetted<Result>(
  from: string,
  scratch: string,
  job: JobContext,
  work: (replica: Replica) => Result,
): Promise<Result> {
  if (!isOlderCase(from))
    return withReplica(from, async (replica) => vetCase(replica, job).then(() => work(replica)));
  const path = join(scratch, `${randomUUID()}.loupe`);
  try {
    await copySaved({ from, path }, job);
    return await withReplica(path, work);
  } finally {
    for (const file of filesOfCase(path)) rmSync(file, { force: true });
  }
}

export function judgeCase(
  { path, given }: { path: string; given: Settings },
  job: JobContext,
): Promise<Judged> {
  return withReplica(path, (replica) => {
    job.progress(stage('judging', replica.number('SELECT max(id) FROM entries') ?? 0));
    const application = applicationOf(replica);
    refuseForeign(given, application);
    const settings = application.settings.complete(replica, { ...replica.settings('file'), ...given });
    const judgement = judge(application.rules, application.study(replica, settings), settings, job.check);
    return { settings, judgement };
  });
}

/** `typed` is laid over the settings that were given when the case was saved. */
export async function openSaved(
  { path, typed }: { path: string; typed: Settings },
  job: JobContext,
): Promise<Reopened> {
  const given = await withReplica(path, async (replica) => {
    await vetCase(replica, job);
    const { settings } = applicationOf(replica);
    const kept = Object.entries(replica.settings('given')).filter(([name]) => settings.has(name));
    return { ...Object.fromEntries(kept), ...typed };
  });
  return { ...(await judgeCase({ path, given }, job)), given };
}

/** As `openSaved`, for a case of an older format: `path` becomes a copy of it in the current one. */
export async function openOlder(
  { from, path, typed }: { from: string; path: string; typed: Settings },
  job: JobContext,
): Promise<Reopened> {
  await copySaved({ from, path }, job);
  const given = await withReplica(path, (replica) => ({ ...replica.settings('given'), ...typed }));
  return { ...(await judgeCase({ path, given }, job)), given };
}

export interface ImportOrder {
  path: string;
  paths: string[];
  additions?: Addition[] | undefined;
  given: Settings;
  encoding: string | undefined;
  database: string | undefined;
  whole?: string[] | undefined;
}

export async function importCase(
  order: ImportOrder,
  job: JobContext,
): Promise<Judged & { unhashed: Unhashed[] }> {
  const inputs = await findInputs(order.paths);
  const saved = inputs.find((input) => input.named && !input.live && isCaseFile(input.path));
  if (saved) throw caseAmongInputs().inFile(saved.name);
  const total = inputs.some(({ size }) => size === null)
    ? null
    : inputs.reduce((sum, { size }) => sum + (size ?? 0), 0);
  const unhashed = await loadCase(order.path, applications, {
    ...order,
    inputs,
    scratch: dirname(order.path),
    progress(file, done, entries) {
      job.progress(
        file === null
          ? stage('indexing', entries)
          : { stage: 'reading', file: plain(file), done, total, entries },
      );
    },
  });
  return { ...(await judgeCase(order, job)), unhashed };
}

/** Hashes a file that a temporary case was made from, if it is still the same, and notes the hash in the case. */
export async function hashSource(
  { path, input, sources }: Unhashed & { path: string },
  job: JobContext,
): Promise<string | null> {
  const sha256 = await digestOf(input, (done) => {
    job.progress({ stage: 'reading', file: plain(input.name), done, total: input.size, entries: 0 });
  });
  storeDigest(path, sources, sha256);
  return sha256;
}

/** What only the window needs, done after the findings so as not to delay them. */
export async function prepareCase(
  order: CaseOrder & { temporary: boolean },
  job: JobContext,
): Promise<UsageTotals> {
  if (order.temporary)
    addBrowsingIndexes(order.path, (await withReplica(order.path, applicationOf)).sql.browsing);
  job.check();
  return withReplica(order.path, (replica) => usageTotals(replica, studyOf(replica, order.settings)));
}

/** The copy is made at `draft`, in the private folder, so that a killed process leaves nothing of it elsewhere. */
export async function saveCase(
  order: CaseOrder & { draft: string; part: string; notebook: NotebookRow[] },
  job: JobContext,
): Promise<void> {
  job.progress(stage('saving'));
  const { check } = job;
  await withReplica(order.path, (replica) =>
    copyCase(
      replica,
      order.draft,
      order.settings,
      applicationOf(replica).sql.browsing,
      order.notebook,
      check,
    ),
  );
  await deliver(order.draft, order.part, check);
}
