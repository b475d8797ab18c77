import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { applicationOf, offered, studyOf } from '../../applications.ts';
import type { Study } from '../../model/application.ts';
import type { Store } from '../../model/entry.ts';
import type { Severity } from '../../model/finding.ts';
import { bytes, type Language } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Remedies, Script, ScriptOrder } from '../../model/remedy.ts';
import { plain, secret, shown, type Plain } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import { withReplica, type CaseOrder } from '../jobs/case-jobs.ts';
import type { JobContext } from '../jobs/job.ts';
import { problemOf } from '../problems.ts';
import { scriptTooLong } from './refusals.ts';

type Order = CaseOrder & ScriptOrder & { language: Language };

const longestShown = 32 * 1024 * 1024;

const withStudy = <Result>(
  { path, settings }: CaseOrder,
  work: (study: Study, remedies: Remedies<Study>) => Result,
) =>
  withReplica(path, (replica) => {
    const application = applicationOf(replica);
    const remedies = offered(application, 'remedies');
    // Outside a transaction, each of a million small queries would lock and unlock the file.
    return replica.db.transaction(work)(studyOf(replica, settings), remedies);
  });

/**
 * A blank line parts comments from code: a client that reads Japanese in the wrong code page can take the line
 * break after it for half a character.
 */
function* linesOf(script: Script, language: Language, job: JobContext): Generator<string> {
  let wasCode: boolean | undefined;
  for (const part of script.parts) {
    job.check();
    const isCode = typeof part === 'string';
    const gap = wasCode === !isCode ? '\n' : '';
    wasCode = isCode;
    yield `${gap}${isCode ? part : script.comment(disclose(part, { language, audience: 'outside', form: 'text' }, ''))}\n`;
  }
}

const withScript = <Result>(
  order: Order,
  job: JobContext,
  work: (lines: Iterable<string>, summary: RemedySummary) => Result,
) =>
  withStudy(order, (study, remedies) => {
    const script = remedies.script(study, order, job.check);
    const { store, entries, subject, holdsSecrets, extension } = script;
    const fileName = plain(`${order.rule}${order.lookOnly ? '-look' : ''}.${extension}`);
    return work(linesOf(script, order.language, job), {
      rule: plain(order.rule),
      store,
      entries,
      ...(subject && { subject }),
      holdsSecrets,
      lookOnly: order.lookOnly,
      fileName,
    });
  });

const findScriptable = (order: CaseOrder & { findings: { rule: string; severity: Severity }[] }) =>
  withStudy(order, (study, remedies) =>
    order.findings
      .filter(({ rule, severity }) => remedies.covers(study, rule, severity))
      .map(({ rule, severity }) => ({ rule: plain(rule), severity })),
  );

/** The name under which the script would be saved. */
const nameScript = (order: Order, job: JobContext) => withScript(order, job, (_, { fileName }) => fileName);

const showScript = (order: Order, job: JobContext) =>
  withScript(order, job, (lines, summary) => {
    let text = '';
    for (const line of lines) {
      text += line;
      if (text.length > longestShown) {
        throw scriptTooLong({ count: summary.entries, limit: bytes(longestShown), rule: summary.rule });
      }
    }
    return { ...summary, script: summary.holdsSecrets ? secret(text) : shown(text) };
  });

function createPrivate(path: string): number {
  try {
    return openSync(path, 'wx', 0o600);
  } catch (error) {
    throw new Refusal(problemOf(error)).inFile(basename(path));
  }
}

const saveScript = (order: Order & { to: string }, job: JobContext) =>
  withScript(order, job, (lines, summary) => {
    const file = createPrivate(order.to);
    let whole = false;
    try {
      for (const line of lines) writeFileSync(file, line);
      whole = true;
    } finally {
      closeSync(file);
      if (!whole) unlinkSync(order.to);
    }
    return summary;
  });

export const remedyJobs = { findScriptable, nameScript, showScript, saveScript };

export interface RemedySummary {
  rule: Plain;
  store: Store;
  entries: number;
  subject?: Script['subject'];
  /** Whether it names a session GUID or another secret identifier. */
  holdsSecrets: boolean;
  lookOnly: boolean;
  fileName: Plain;
}
