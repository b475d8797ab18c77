import type { Message } from '../../model/message.ts';
import { personal, plain, type Labelled, type Plain } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import type { Phrase } from '../../report/disclosed.ts';
import type { OpenCase } from '../open-case.ts';
import type { JobRunner } from '../job-runner.ts';

const vetted = new WeakMap<OpenCase, Map<string, Message>>();

/** The engineer's notes, with whatever is private in them tagged. Finding out reads the whole case, so it is kept. */
export async function notesOf(open: OpenCase, jobs: JobRunner): Promise<Message[]> {
  const known = vetted.get(open) ?? new Map<string, Message>();
  vetted.set(open, known);
  const notes = open.notebook.rows().flatMap(({ kind, text }) => (kind === 'note' ? [text] : []));
  const texts = notes.filter((text) => !known.has(text));
  if (texts.length > 0) {
    const messages = await jobs.run('vetTexts', { path: open.file.path, settings: open.settings, texts });
    messages.forEach((message, index) => known.set(texts[index] ?? '', message));
  }
  return notes.flatMap((text) => known.get(text) ?? []);
}

/** When each note was written, where that is known. */
export const noteTimesOf = ({ notebook }: OpenCase): (Plain | null)[] =>
  notebook
    .rows()
    .flatMap(({ kind, written }) => (kind === 'note' ? [written === null ? null : plain(written)] : []));

export interface Masking {
  typed: Labelled;
  leavesAs: Plain;
}

/** Each distinct replacement that turned `notes` into `leaving`. */
export function maskingsIn(notes: Message[], leaving: Phrase[]): Masking[] {
  const typed = disclose(notes, { language: 'en', audience: 'revealed', form: 'rich' }, '').flat();
  const distinct = new Map<string, Masking>();
  leaving.flat().forEach(({ text, withheld }, index) => {
    const original = typed[index]?.text ?? '';
    if (withheld && text !== original)
      distinct.set(original, { typed: personal('text', original), leavesAs: plain(text) });
  });
  return [...distinct.values()];
}
