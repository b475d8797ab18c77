import { randomUUID } from 'node:crypto';
import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { offered, whichOffers } from '../../applications.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { findLog, type Input } from '../../read/index.ts';
import { withSource } from '../../read/source.ts';
import type { CallContext } from '../feature.ts';
import { cancelled } from '../problems.ts';
import type { Replay } from '../results.ts';
import { noCase } from './runs.ts';
import { readScripts } from './scripts.ts';

const otherCase = defineRefusal('log-of-other-application', {
  cause: {
    en: 'The file is not a script, and a Redis log can be replayed only for {logs}. The case is of {held}.',
    ja: 'このファイルはスクリプトではありません。Redis のログを再生できるのは {logs} だけですが、このケースは {held} のものです。',
  },
  wayOut: {
    en: 'Give a JSON script, or replay the log without that case.',
    ja: 'JSON のスクリプトを指定するか、このケースを使わずにログを再生してください。',
  },
});

const scratchFile = ({ scratch }: CallContext) => join(scratch, `${randomUUID()}.replay`);

async function runLog(input: Input, request: ReplayRequest, context: CallContext): Promise<Replay> {
  const { holder, jobs } = context;
  const application = whichOffers('logReplayer');
  const held = request.fromCase ? holder.case.application : undefined;
  if (held && held !== application && !request.emptyRedis)
    throw otherCase({ logs: plain(application.name), held: plain(held.name) }).inFile(input.name);
  const open = held === application ? holder.case : undefined;
  const { settings, study } = open ?? noCase(request.settings, application);
  // The option may also name a SQL database, for the case.
  const number = request.database?.split(',').find((name) => /^\d{1,9}$/.test(name));
  const database = number === undefined ? undefined : Number(number);
  const journal = scratchFile(context);
  try {
    await jobs.run('recordLog', {
      path: open?.file.path ?? null,
      settings,
      input,
      journal,
      database,
      emptyRedis: request.emptyRedis ?? false,
    });
    if (open && open !== holder.current) throw cancelled();
    return { kind: 'log', run: holder.runs.add(offered(application, 'logReplayer').open(journal, study)) };
  } catch (error) {
    jobs.removeLater([journal]);
    throw error;
  }
}

export async function openReplay(request: ReplayRequest, context: CallContext): Promise<Replay> {
  const open = async (input: Input) => (await readScripts(input)) ?? runLog(input, request, context);
  const input = await findLog(request.input);
  if (input.size !== null) return open(input);
  // A pipe can be read only once, and its start decides which thread reads the rest.
  const path = scratchFile(context);
  try {
    await withSource(input, (source) => writeFile(path, source.stream(), { flag: 'wx', mode: 0o600 }));
    return await open({ ...input, path, size: (await stat(path)).size });
  } finally {
    await rm(path, { force: true });
  }
}

export interface ReplayRequest {
  input: string;
  /** Whether a log starts from the open case's Redis, or from empty and under `settings`. */
  fromCase: boolean;
  settings?: Record<string, string>;
  /** With `fromCase`: takes only the case's aliases and settings, and starts Redis empty. */
  emptyRedis?: boolean;
  /** Which Redis database to follow in a log that uses several. */
  database?: string;
}
