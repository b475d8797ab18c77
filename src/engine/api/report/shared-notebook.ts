import type { NotebookRow } from '../../case/notebook.ts';
import { languages, type Language, type Message } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import { disclose } from '../../report/disclose.ts';
import type { CallContext } from '../feature.ts';
import {
  explain,
  readyForNotebook,
  savedInvestigations,
  type Question,
  type SavedInvestigation,
} from '../investigation/explain.ts';
import type { OpenCase } from '../open-case.ts';
import { notesOf } from './notes.ts';
import { audienceOf } from './sources.ts';

const namers = { keys: 'key', owners: 'owner', pages: 'page' } as const;

/** A typed name as a shareable case knows it. Undefined for a secret one that has no alias. */
function sharedName(open: OpenCase, table: keyof typeof namers, typed?: string): string | undefined {
  if (typed === undefined) return undefined;
  const spellings = (table === 'keys' && open.application.investigator.spellingsOf?.(typed)) || [typed];
  const sql = `SELECT coalesce(alias, name) FROM ${table} WHERE ? IN (name, alias)`;
  const [stored] = spellings.flatMap((name) => open.replica.column<string>(sql, name));
  return stored ?? (open.study.names[namers[table]](typed).tag === 'shown' ? typed : undefined);
}

/** The question in ids and aliases alone, if it can be put so and keep its answer. */
function sharedQuestion(
  open: OpenCase,
  { question, steps, verdict }: SavedInvestigation,
): Question | undefined {
  const {
    symptom,
    user,
    site,
    when,
    key,
    owner,
    page,
    url,
    suppose = {},
  } = JSON.parse(question.text) as Question;
  const isOffered = ([name, answer]: [string, string]) =>
    steps
      .flatMap(({ suppositions }) => suppositions)
      .some((each) => each.name.text === name && each.options.some(({ value }) => value.text === answer));
  const shared = {
    ...{ symptom, user, site, when },
    key: sharedName(open, 'keys', key),
    owner: sharedName(open, 'owners', owner),
    page: sharedName(open, 'pages', page),
    url: url && open.application.investigator.plainUrl?.(url),
    suppose: Object.fromEntries(Object.entries(suppose).filter(isOffered)),
  };
  if (Object.entries({ key, owner, page, url }).some(([name, typed]) => typed && !shared[name as 'key']))
    return undefined;
  try {
    const again = explain(open, shared).verdict;
    return again.outcome === verdict.outcome && again.whatIf === verdict.whatIf ? shared : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The notebook as it may leave. An investigation whose question cannot leave goes as a note of its answer. */
export async function sharedNotebook(
  { holder, jobs }: CallContext,
  withNames?: boolean,
): Promise<NotebookRow[]> {
  const open = await readyForNotebook(holder);
  const rows = open.notebook.rows();
  const outside = (message: Message, language: Language = 'en') =>
    disclose(message, { language, audience: audienceOf(withNames), form: 'text' }, open.aliasKey);
  const notes = await notesOf(open, jobs);
  const sharedNotes = rows
    .filter(({ kind }) => kind === 'note')
    .flatMap((row, index) => (notes[index] ? { ...row, text: outside(notes[index]) } : []));
  const sharedQuestions = savedInvestigations(open).map((kept): NotebookRow => {
    const row = { id: kept.id, written: rows.find(({ id }) => id === kept.id)?.written ?? null };
    const question = sharedQuestion(open, kept);
    if (question) return { ...row, kind: 'question', text: JSON.stringify(question) };
    const lines = languages.flatMap((language) =>
      [kept.title, kept.verdict.summary].map((line) => outside(line, language)),
    );
    return { ...row, kind: 'note', text: lines.join('\n') };
  });
  return [...sharedNotes, ...sharedQuestions].sort((a, b) => a.id - b.id);
}
