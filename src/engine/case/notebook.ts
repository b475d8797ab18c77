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
  const insert = db.prepare('INSERT INTO notebook (id, kind, text) VALUES (:id, :kind, :text)');
  for (const row of rows) insert.run(row);
}
