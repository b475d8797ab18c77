import type Database from 'better-sqlite3';
import type { Replica } from './replica.ts';

/** The engineer's own words, or a question to put to the wizard again, as JSON. */
export interface NotebookRow {
  id: number;
  kind: 'note' | 'question';
  text: string;
}

/** Held in memory, since an opened case is never written to; saving the case saves it. */
export class Notebook {
  #rows: NotebookRow[];

  constructor(replica: Replica) {
    this.#rows = replica.rows<NotebookRow>(
      `SELECT id, kind, text FROM notebook WHERE kind IN ('note', 'question') AND typeof(text) = 'text' ORDER BY id`,
    );
  }

  rows(): NotebookRow[] {
    return this.#rows;
  }

  add(kind: NotebookRow['kind'], text: string): void {
    if (kind === 'question' && this.#rows.some((row) => row.text === text)) return;
    this.#rows = [...this.#rows, { id: (this.#rows.at(-1)?.id ?? 0) + 1, kind, text }];
  }

  remove(id: number): void {
    this.#rows = this.#rows.filter((row) => row.id !== id);
  }
}

export function writeNotebook(db: Database.Database, rows: NotebookRow[]): void {
  db.exec('PRAGMA secure_delete = ON; DELETE FROM notebook');
  const insert = db.prepare('INSERT INTO notebook (id, kind, text) VALUES (:id, :kind, :text)');
  for (const row of rows) insert.run(row);
}
