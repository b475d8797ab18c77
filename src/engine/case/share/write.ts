import { writeFileSync } from 'node:fs';
import type { Settings } from '../../model/setting.ts';
import type { Cell, SharedTable, SharingPlan } from '../../model/sharing.ts';
import type { CaseApplication } from '../application.ts';
import { RowWriter } from '../load/batch.ts';
import { notebookDigest, type NotebookRow } from '../notebook.ts';
import type { Replica } from '../replica.ts';
import { browsingIndexes, caseStamp, entryIndexes, nameIndexes, referredTables, tables } from '../schema.ts';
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

/** By table, the new id of each row, where some are left out: a case numbers them without gaps. */
type NewIds = Map<string | undefined, Map<Cell | undefined, number>>;

function* rewrittenRows(
  from: Replica,
  { name, numbers, where = '1', rewritten }: SharedTable,
  newIds: NewIds,
): Generator<Cell[]> {
  const copied = numbers.split(' ');
  const renumbered = copied.flatMap((column, at) => {
    const ids = newIds.get(column === 'id' ? name : referredTables[column]);
    return ids ? { at, ids } : [];
  });
  const selected = [...copied, ...(rewritten ? [rewritten.from] : [])];
  const select = from.db.prepare<[], Cell[]>(
    `SELECT ${selected.join()} FROM ${name} WHERE ${where} ORDER BY id`,
  );
  for (const row of select.raw().iterate()) {
    for (const { at, ids } of renumbered) row[at] = ids.get(row[at]) ?? null;
    if (rewritten) row.push(...rewritten.rewrite(...(row.splice(copied.length) as never[])));
    yield row;
  }
}

function newIdsOf(from: Replica, { tables }: SharingPlan): NewIds {
  const newIds: NewIds = new Map();
  for (const { name, where } of tables) {
    if (where === undefined || !Object.values(referredTables).includes(name)) continue;
    const kept = from.column<Cell>(`SELECT id FROM ${name} WHERE ${where} ORDER BY id`);
    newIds.set(name, new Map(kept.map((id, at) => [id, at])));
  }
  return newIds;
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
  const writer = new Writer(path);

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
    writer.run(tables + sql.tables);
    await writer.ready;
    const newIds = newIdsOf(from, plan);
    for (const table of plan.tables) {
      const columns = [table.numbers, table.rewritten?.columns].flatMap((list) => list?.split(' ') ?? []);
      addRows(table.name, rewrittenRows(from, table, newIds), columns);
    }
    const rows = {
      ...plan.gathered(),
      recordings,
      about: Object.entries({
        ...about,
        ...plan.about,
        redacted: 'true',
        notebook: notebookDigest(notebook),
      }),
      notebook: notebook.map(({ id, kind, text, written }) => [id, kind, text, written]),
      sources: sources.map((source, index) => [index + 1, JSON.stringify(source)]),
      settings: settings
        .flatMap((each) => Object.entries(plan.settings(each)))
        .map(([name, { origin, value }]) => [name, origin, JSON.stringify(value)]),
    };
    for (const [table, list] of Object.entries(rows)) addRows(table, list);
    // A log that was cut to fit is quick to browse as it is, and the room buys more days.
    const browsing = plan.log?.isCut ? '' : sql.browsing;
    writer.run([entryIndexes, nameIndexes, sql.indexes, browsingIndexes, browsing].join(';'));
    writer.run(`${caseStamp}; COMMIT`);
  } finally {
    await writer.close();
  }
  check();
}
