import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import type { Paired } from '../../case/compare/pair.ts';
import { isCaseFile } from '../../case/file.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { isAssumed, type Settings } from '../../model/setting.ts';
import { filesOfCase, type CaseFile } from '../case-file.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { CallContext } from '../feature.ts';
import { OpenCase } from '../open-case.ts';
import type { OpenRequest } from '../open-request.ts';
import { cancelled } from '../problems.ts';
import { redactedCapture } from './jobs.ts';

const noComparison = defineRefusal('no-comparison', {
  cause: { en: 'The open case is not being compared with another.', ja: '比較対象が選ばれていません。' },
  wayOut: { en: 'Choose the other capture first.', ja: '先に比較するデータを選んでください。' },
});

export interface CompareRequest extends Pick<OpenRequest, 'inputs' | 'additions' | 'encoding' | 'database'> {
  /** Which capture came first. By default the open one, unless both capture times are known. */
  earlier?: 'open' | 'other';
}

export interface Compared extends Paired {
  id: number;
  /** The open case's file, which stays the same when a setting is corrected. */
  beside: CaseFile;
  path: string;
  /** Set for a saved case. Others go by their source. */
  name: string | undefined;
  settings: Settings;
  ownIsEarlier: boolean;
}

const comparisons = new WeakMap<CaseHolder, Compared>();
let made = 0;

export function endComparison(context: CallContext): void {
  const compared = comparisons.get(context.holder);
  comparisons.delete(context.holder);
  if (compared) context.jobs.removeLater(filesOfCase(compared.path));
}

export function currentComparison(context: CallContext): Compared | undefined {
  const { holder } = context;
  if (comparisons.get(holder)?.beside !== holder.current?.file) endComparison(context);
  return comparisons.get(holder);
}

/** The other capture is open only during a call, so that its file can be removed at any time. */
export function withOther<Result>(
  context: CallContext,
  work: (other: OpenCase, compared: Compared) => Result,
): Result {
  const compared = currentComparison(context);
  if (!compared) throw noComparison();
  const { path, name = '', settings } = compared;
  const judgement = { findings: [], notChecked: [], passed: [] };
  const other = new OpenCase({ name, path, temporary: true }, {}, { settings, judgement });
  try {
    return work(other, compared);
  } finally {
    other.replica.db.close();
  }
}

/** Two captures of one installation share its settings and its clock, but not their time. */
function sharedSettings({ given, settings: { zone } }: OpenCase): Settings {
  const typed = Object.entries(given).filter(([name]) => name !== 'capturedAt');
  return { ...(zone && !isAssumed(zone) && { zone }), ...Object.fromEntries(typed) };
}

/** If it is refused or cancelled, an earlier comparison stays. */
export async function compareWith(context: CallContext, request: CompareRequest): Promise<void> {
  const { holder, jobs, scratch } = context;
  const { inputs, additions, encoding, database, earlier } = request;
  const open = holder.case;
  if (isRedacted(open.replica))
    throw redactedCapture().inFile(basename(open.file.original ?? open.file.path));
  const [from = ''] = inputs;
  const saved = inputs.length === 1 && isCaseFile(from);
  const [path, given] = [join(scratch, `${randomUUID()}.loupe`), sharedSettings(open)];
  const stillOpen = () => {
    if (holder.current?.file !== open.file) throw cancelled();
  };
  try {
    const settings = saved
      ? await jobs.run('copyCapture', { from, path, given })
      : (await jobs.run('importCase', { path, paths: inputs, additions, given, encoding, database }))
          .settings;
    stillOpen();
    const own = { path: open.file.path, settings: open.settings };
    const paired = await jobs.run('compareCaptures', { own, other: { path, settings }, earlier });
    stillOpen();
    endComparison(context);
    const name = saved ? basename(from) : undefined;
    comparisons.set(holder, { id: ++made, beside: open.file, path, name, settings, ...paired });
  } catch (error) {
    jobs.removeLater(filesOfCase(path));
    throw error;
  }
}
