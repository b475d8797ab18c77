import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import { minute, wallIso } from '../model/wall-time.ts';
import type { Replica } from './replica.ts';

/** The engineer's own words, or a question to put to the wizard again, as JSON. */
export interface NotebookRow {
  id: number;
  kind: 'note' | 'question';
  text: string;
  /** As in 2026-10-05T13:01+09:00. Null in a case of format 1. */
  written: string | null;
}

/** On the writer's clock, so that it reads the same wherever the case is opened. */
function timeNow(): string {
  const now = new Date();
  const offset = -now.getTimezoneOffset() * minute;
  const sign = offset < 0 ? '-' : '+';
  return `${wallIso(now.getTime() + offset).slice(0, 16)}${sign}${wallIso(Math.abs(offset)).slice(11, 16)}`;
}

/** Held in memory, since an opened case is never written to; saving the case saves it. */
export class Notebook {
  #rows: NotebookRow[];

  constructor(replica: Replica) {
    this.#rows = replica.rows<NotebookRow>(
      `SELECT id, kind, text, written FROM notebook WHERE kind IN ('note', 'question') AND typeof(text) = 'text' ORDER BY id`,
    );
  }

  rows(): NotebookRow[] {
    return this.#rows;
  }

  add(kind: NotebookRow['kind'], text: string): void {
    if (kind === 'question' && this.#rows.some((row) => row.text === text)) return;
    this.#rows = [...this.#rows, { id: (this.#rows.at(-1)?.id ?? 0) + 1, kind, text, written: timeNow() }];
  }

  /** Takes over the notebook of a case with fewer inputs, in which the aliases were numbered otherwise. */
  carryOver(earlier: { notebook: Notebook; replica: Replica }, replica: Replica): void {
    const renumbered = (alias: string) =>
      ['owners', 'keys', 'pages'].flatMap((table) =>
        earlier.replica
          .column<string>(`SELECT name FROM ${table} WHERE alias = ?`, alias)
          .flatMap((name) => replica.column<string>(`SELECT alias FROM ${table} WHERE name = ?`, name)),
      )[0] ?? alias;
    this.#rows = earlier.notebook
      .rows()
      .map((row) => ({ ...row, text: row.text.replace(/\b[a-z_]{1,40}-\d+\b/gi, renumbered) }));
  }

  remove(id: number): void {
    this.#rows = this.#rows.filter((row) => row.id !== id);
  }
}

export function writeNotebook(db: Database.Database, rows: NotebookRow[]): void {
  db.exec('PRAGMA secure_delete = ON; DELETE FROM notebook');
  const insert = db.prepare(
    'INSERT INTO notebook (id, kind, text, written) VALUES (:id, :kind, :text, :written)',
  );
  for (const row of rows) insert.run(row);
}

/** A shareable case records this of the notebook that it was written with, to tell whether anyone has added to it. */
export const notebookDigest = (rows: Pick<NotebookRow, 'text'>[]): string =>
  createHash('sha256')
    .update(JSON.stringify(rows.map(({ text }) => text)))
    .digest('hex');
