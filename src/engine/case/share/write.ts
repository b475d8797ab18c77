import { writeFileSync } from 'node:fs';
import type { Settings } from '../../model/setting.ts';
import type { Cell, SharedTable, SharingPlan } from '../../model/sharing.ts';
import type { CaseApplication } from '../application.ts';
import { RowWriter } from '../load/batch.ts';
import { notebookDigest, type NotebookRow } from '../notebook.ts';
import type { Replica } from '../replica.ts';
import { browsingIndexes, indexes, tables } from '../schema.ts';
import type { SourceRecord } from '../source.ts';
import { Writer } from '../writer.ts';

export interface SharedCase {
  plan: SharingPlan;
  about: Record<string, string>;
  sources: SourceRecord[];
  recordings: Cell[][];
  settings: Settings[];
  notebook: NotebookRow[];
}

function* rewrittenRows(from: Replica, { name, numbers, rewritten }: SharedTable): Generator<Cell[]> {
  const copied = numbers.split(' ');
  const selected = [...copied, ...(rewritten ? [rewritten.from] : [])];
  const select = from.db.prepare<[], Cell[]>(`SELECT ${selected.join()} FROM ${name} ORDER BY id`).raw();
  for (const row of select.iterate()) {
    if (rewritten) row.push(...rewritten.rewrite(...(row.splice(copied.length) as never[])));
    yield row;
  }
}

/** Builds a new file row by row, so that nothing of the original can survive in a free page. */
export async function writeSharedCase(
  from: Replica,
  path: string,
  { sql }: CaseApplication,
  { plan, about, sources, recordings, settings, notebook }: SharedCase,
  check: () => void,
): Promise<void> {
  writeFileSync(path, '', { flag: 'wx' });
  const writer = new Writer(path, tables + sql.tables);

  /** Without `named`, rows have every column. */
  function addRows(table: string, rows: Iterable<Cell[]>, named?: string[]): void {
    const known = from.rows<{ name: string; type: string }>(
      'SELECT name, type FROM pragma_table_info(?)',
      table,
    );
    const columns = named ?? known.map(({ name }) => name);
    const isText = columns.map((column) =>
      known.some(({ name, type }) => name === column && type === 'TEXT'),
    );
    const out = new RowWriter({ table, columns }, (batch) => {
      check();
      writer.insert(batch);
    });
    for (const row of rows) {
      for (let at = 0; at < isText.length; at++) {
        const cell = row[at] ?? null;
        if (isText[at]) out.text(cell === null ? null : String(cell));
        // SQLite lets any column hold text.
        else out.number(typeof cell === 'number' ? cell : null);
      }
      out.endRow();
    }
    out.flush();
  }

  try {
    await writer.ready;
    for (const table of plan.tables) {
      const columns = [table.numbers, table.rewritten?.columns].flatMap((list) => list?.split(' ') ?? []);
      addRows(table.name, rewrittenRows(from, table), columns);
    }
    const rows = {
      ...plan.gathered(),
      recordings,
      about: Object.entries({ ...about, redacted: 'true', notebook: notebookDigest(notebook) }),
      notebook: notebook.map(({ id, kind, text, written }) => [id, kind, text, written]),
      sources: sources.map((source, index) => [index + 1, JSON.stringify(source)]),
      settings: settings
        .flatMap((each) => Object.entries(plan.settings(each)))
        .map(([name, { origin, value }]) => [name, origin, JSON.stringify(value)]),
    };
    for (const [table, list] of Object.entries(rows)) addRows(table, list);
    const allIndexes = [indexes, sql.indexes, browsingIndexes, sql.browsing].join(';');
    writer.finish({ indexes: allIndexes, isTemporary: false });
  } finally {
    await writer.close();
  }
  check();
}
