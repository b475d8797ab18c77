import { defaultApplication } from '../../applications.ts';
import type { Alternatives, Asks, SymptomGuide } from '../../model/investigation.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { personal, plain, type Labelled, type Plain } from '../../model/tagged.ts';
import type { Answers, CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import type { Suggestion } from '../results.ts';
import { userSuggestion } from '../views/suggest.ts';
import { symptomsIn } from '../words/symptoms.ts';
import {
  complaintOf,
  explain,
  readyForNotebook,
  savedInvestigations,
  type Explanation,
  type Question,
  type SavedInvestigation,
} from './explain.ts';
import { withLetter, type Letter } from './letter.ts';
import { readMail, type MailReading, type MailRequest } from './read-mail.ts';

interface NotebookPages {
  notes: { id: number; text: Labelled; written: Plain | null }[];
  investigations: SavedInvestigation[];
}

export interface InvestigationCalls {
  /** Those that the words or a pasted error text may mean, best first; all of them for no words. Needs no case. */
  symptoms(request: { words?: string }): Promise<SymptomGuide[]>;
  /** The same symptoms, each with the person, table and time that the mail gives for it. */
  readMail(request: MailRequest): Promise<MailReading[]>;
  /** What else an investigation of this key needs. */
  keyAsks(request: { key: string }): Asks;
  /** The people and sites that the data makes likely for a question so far. */
  leads(request: Question): Promise<{ users: Suggestion[]; sites: Suggestion[] }>;
  /** With `letter`, the reply is made ready to send. */
  explain(request: Question & { letter?: Letter }): Promise<Explanation>;
  /** The person's other browsers, and the moments at which the symptom occurred. */
  alternatives(request: Question): Promise<Alternatives>;
  notebook(request: object): Promise<NotebookPages>;
  /** Changes the notebook, which is saved with the case. */
  editNotebook(request: { note: string } | { question: Question } | { remove: number }): Promise<null>;
}

const noteLimit = 20_000;

const longNote = defineRefusal('long-note', {
  cause: {
    en: 'The note is longer than {limit, number} characters.',
    ja: 'メモが {limit, number} 文字を超えています。',
  },
  wayOut: { en: 'Split it into several notes.', ja: '複数のメモに分けてください。' },
});

const asked = (open: OpenCase, question: Question) =>
  [open.study, complaintOf(open, question), open.judgement] as const;

function keep(open: OpenCase, question: Question): void {
  // One that is refused would be saved and never shown.
  const { whatIf } = explain(open, question).verdict;
  const unanswered = (text: string) =>
    JSON.stringify({ ...(JSON.parse(text) as Question), suppose: undefined });
  const text = JSON.stringify(complaintOf(open, question));
  // Answers carry on what was kept while it was undecided, and a report should not give both. A what-if answers nothing.
  for (const { id, verdict, question: kept } of whatIf ? [] : savedInvestigations(open))
    if (verdict.outcome === 'need-data' && kept.text !== text && unanswered(kept.text) === unanswered(text))
      open.notebook.remove(id);
  open.notebook.add('question', text);
}

export const investigationCalls = ({ holder, jobs }: CallContext): Answers<InvestigationCalls> => ({
  async symptoms({ words = '' }) {
    const symptoms = (holder.current?.application ?? defaultApplication).investigator.symptoms(
      holder.current?.study,
    );
    if (words.trim() === '') return symptoms;
    if (holder.current) return (await readMail(holder, { text: words })).map(({ symptom }) => symptom);
    return symptomsIn(defaultApplication, words).fits.flatMap((fit) =>
      symptoms.filter(({ id }) => id.text === fit.id),
    );
  },
  readMail: (request) => readMail(holder, request),
  keyAsks: ({ key }) =>
    holder.case.application.investigator.keyAsks?.(holder.case.study, key) ?? {
      person: 'unused',
      place: false,
    },
  async leads(question) {
    const open = await holder.withHistory();
    const { study } = open;
    const { users, sites } = open.application.investigator.leads(...asked(open, question));
    return {
      users: users.map((id) => userSuggestion(study, id)),
      sites: sites.map((id) => ({ kind: 'site', value: study.names.site(id), detail: null })),
    };
  },
  async explain({ letter, ...question }) {
    const open = await holder.withHistory();
    const explanation = explain(open, question);
    return letter ? withLetter(open, jobs, explanation, letter) : explanation;
  },
  async alternatives(question) {
    const open = await holder.withHistory();
    return open.application.investigator.alternatives(...asked(open, question));
  },
  async notebook() {
    const open = await readyForNotebook(holder);
    return {
      notes: open.notebook
        .rows()
        .flatMap(({ id, kind, text, written }) =>
          kind === 'note'
            ? { id, text: personal('text', text), written: written === null ? null : plain(written) }
            : [],
        ),
      investigations: savedInvestigations(open),
    };
  },
  async editNotebook(request) {
    const open = 'question' in request ? await holder.withHistory() : holder.case;
    if ('remove' in request) open.notebook.remove(request.remove);
    else if ('question' in request) keep(open, request.question);
    else if (request.note.length > noteLimit) throw longNote({ limit: noteLimit });
    else open.notebook.add('note', request.note);
    open.saved = false;
    return null;
  },
});
