import type { Complaint, Investigation, InvestigationStep } from '../../model/investigation.ts';
import type { Message } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import { isRecord } from '../../model/script-reading.ts';
import { personal, type Labelled } from '../../model/tagged.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { OpenCase } from '../open-case.ts';
import type { EntryName } from '../results.ts';
import { withEntryNames } from '../views/entries.ts';
import { resolveOne } from '../views/filter.ts';
import { asKept, asTyped, withNames, type Relabel } from './typed-names.ts';
import { investigationOf } from './what-if.ts';

/** A complaint as typed: the person by login, name or id, and the site by title or id. */
export interface Question extends Omit<Complaint, 'user' | 'site'> {
  user?: string | number | undefined;
  site?: string | number | undefined;
}

export interface Explanation extends Omit<Investigation, 'steps'> {
  steps: (Omit<InvestigationStep, 'evidence'> & { evidence: { summary: Message; entries: EntryName[] }[] })[];
}

export interface SavedInvestigation extends Explanation {
  id: number;
  /** As JSON. It holds what was typed, such as a URL. */
  question: Labelled;
}

export function complaintOf({ study }: OpenCase, question: Question): Complaint {
  const { symptom, key, user, owner, site, url, page, when, suppose } = question;
  return {
    ...{ symptom, key, owner, url, page, when, suppose },
    user: user === undefined ? undefined : resolveOne(study, 'user', user),
    site: site === undefined ? undefined : resolveOne(study, 'site', site),
  };
}

export function explain(open: OpenCase, question: Question, relabel: Relabel = asTyped): Explanation {
  const { investigator } = open.application;
  const found = investigationOf(open, complaintOf(open, question));
  const steps = withEntryNames(open, found.steps);
  const { key, page } = question;
  const keys = key === undefined ? [] : (investigator.spellingsOf?.(key) ?? []);
  return withNames({ ...found, steps }, page ? [...keys, page] : keys, relabel);
}

function isQuestion(value: unknown): value is Question {
  if (!isRecord(value)) return false;
  const { user = 0, site = 0, suppose = {}, ...texts } = value;
  return (
    isRecord(suppose) &&
    [user, site].every((id) => typeof id === 'number') &&
    Object.values({ ...texts, ...suppose }).every((text) => typeof text === 'string')
  );
}

/** Notes alone need no replay. */
export const readyForNotebook = (holder: CaseHolder): OpenCase | Promise<OpenCase> =>
  holder.case.notebook.rows().some(({ kind }) => kind === 'question') ? holder.withHistory() : holder.case;

/** Questions are saved, not answers, so each is judged again under the case's present settings. */
export const savedInvestigations = (open: OpenCase): SavedInvestigation[] =>
  open.notebook.rows().flatMap(({ id, kind, text }) => {
    if (kind !== 'question') return [];
    try {
      const question: unknown = JSON.parse(text);
      return isQuestion(question)
        ? { ...explain(open, question, asKept), id, question: personal('text', text) }
        : [];
    } catch (error) {
      // The case may come from someone else, with a question that makes no sense.
      if (error instanceof Refusal || error instanceof SyntaxError) return [];
      throw error;
    }
  });
