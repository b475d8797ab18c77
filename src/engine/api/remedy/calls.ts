import { lstatSync } from 'node:fs';
import { basename } from 'node:path';
import { applicationNamed, applications, defaultApplication, offered } from '../../applications.ts';
import { shapesOf } from '../../case/load/shapes.ts';
import type { Severity } from '../../model/finding.ts';
import type { Language } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import type { ExportForm, ExportGuide, ExportOrder } from '../../model/remedy.ts';
import { plain, type Labelled, type Plain } from '../../model/tagged.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { Answers, CallContext } from '../feature.ts';
import { whoIs } from '../logins/list.ts';
import type { OpenCase } from '../open-case.ts';
import type { JobRunner } from '../job-runner.ts';
import type { RemedySummary } from './jobs.ts';
import { noFinding, noScript, scriptExists } from './refusals.ts';

interface FindingRequest {
  rule: string;
  /** By default, each of the rule's findings that a script can cure. */
  severity?: Severity | undefined;
}

/** A finding to cure, or the person whose sessions are to end: an id, or else a whole login, name or alias. */
export type RemedySubject = FindingRequest | { endSessions: number | string };

export type RemedyRequest = RemedySubject & {
  /** Of its comments. */
  language: Language;
  lookOnly?: boolean | undefined;
};

export interface RemedyCalls {
  /** The findings that a script can cure. */
  scriptable(request: object): Promise<{ rule: Plain; severity: Severity }[]>;
  /** A script that holds secrets is shown only to the audience `revealed`. */
  remedy(request: RemedyRequest): Promise<RemedySummary & { script: Labelled }>;
  /** The script as it is, for a command to print. Unlike the audience `revealed`, it unmasks nothing else. */
  printRemedy(request: RemedyRequest): Promise<RemedySummary & { script: Plain }>;
  /** Writes a script of any length to a new file. */
  saveRemedy(request: RemedyRequest & { path: string }): Promise<RemedySummary>;
  /** What can be chosen for `collect`, for each application. Needs no case. */
  exportForms(request: object): ExportForm[];
  /** The commands with which a customer exports what the product reads. Needs no case. */
  collect(request: ExportOrder): ExportGuide;
}

const cureOf = (open: OpenCase, id: string) => open.application.rules.find((rule) => rule.id === id)?.cure;

const curable = (open: OpenCase) =>
  open.judgement.findings
    .map(({ rule, severity }) => ({ rule: rule.text, severity }))
    .filter(({ rule, severity }) => cureOf(open, rule)?.severities.includes(severity));

const subjectOf = ({ file, settings }: OpenCase) => ({ path: file.path, settings });

function cureOrder(open: OpenCase, { rule, severity }: FindingRequest) {
  const listed = (ids: string[]) => [...new Set(ids)].map(plain);
  if (!cureOf(open, rule)) {
    const rules = listed(open.application.rules.flatMap(({ id, cure }) => (cure ? id : [])));
    throw noScript({ rule: plain(rule), rules });
  }
  const found = curable(open);
  const severities = found
    .filter((finding) => finding.rule === rule && finding.severity === (severity ?? finding.severity))
    .map((finding) => finding.severity);
  if (severities.length === 0) {
    const rules = listed(found.map((finding) => finding.rule));
    throw noFinding({ rule: plain(rule), rules, count: rules.length });
  }
  return { ...subjectOf(open), rule, severities };
}

function endingOrder(open: OpenCase, user: number | string) {
  const severities: Severity[] = ['info'];
  return { ...subjectOf(open), rule: 'end-sessions', severities, whose: whoIs(open, user, true) };
}

const orderFor = async (holder: CaseHolder, request: RemedyRequest) => ({
  ...('endSessions' in request
    ? endingOrder(await holder.withHistory(), request.endSessions)
    : cureOrder(holder.case, request)),
  language: request.language,
  lookOnly: request.lookOnly ?? false,
});

/** Finding out takes a thread of its own, and a report asks at each change of its options. */
const namedScripts = new WeakMap<OpenCase, Map<string, Plain | null>>();

async function scriptName(open: OpenCase, jobs: JobRunner, request: FindingRequest): Promise<Plain | null> {
  try {
    return await jobs.runQuietly('nameScript', {
      ...cureOrder(open, request),
      language: 'en',
      lookOnly: false,
    });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The files of those among the rules' scripts that can be written for this case. */
export async function scriptNames(
  open: OpenCase,
  jobs: JobRunner,
  rules: Plain[],
  severity?: Severity,
): Promise<Plain[]> {
  const known = namedScripts.get(open) ?? new Map<string, Plain | null>();
  namedScripts.set(open, known);
  const names: Plain[] = [];
  for (const { text: rule } of rules) {
    const id = `${rule} ${severity ?? ''}`;
    if (!known.has(id)) known.set(id, await scriptName(open, jobs, { rule, severity }));
    const name = known.get(id);
    if (name) names.push(name);
  }
  return names;
}

export const remedyCalls = ({ holder, jobs }: CallContext): Answers<RemedyCalls> => ({
  scriptable: () =>
    jobs.runQuietly('findScriptable', { ...subjectOf(holder.case), findings: curable(holder.case) }),
  remedy: async (request) => jobs.run('showScript', await orderFor(holder, request)),
  async printRemedy(request) {
    const { script, ...summary } = await jobs.run('showScript', await orderFor(holder, request));
    return { ...summary, script: plain(script.text) };
  },
  async saveRemedy(request) {
    if (lstatSync(request.path, { throwIfNoEntry: false }))
      throw scriptExists().inFile(basename(request.path));
    return jobs.run('saveScript', { ...(await orderFor(holder, request)), to: request.path });
  },
  exportForms: () =>
    applications.flatMap(
      (each) =>
        each.remedies?.exportForm(holder.current?.application === each ? holder.current.study : undefined) ??
        [],
    ),
  collect(request) {
    const application = request.system ? applicationNamed(request.system) : defaultApplication;
    return offered(application, 'remedies').exportGuide(request, shapesOf(application));
  },
});
