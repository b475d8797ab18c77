import type { Route } from '../route.ts';
import { codeOf } from '../trouble.ts';
import type { Cells, Selection } from './driver.ts';
import { keyOf, selectOf } from './sqlserver-statements.ts';

/** Well below the 5,000 locks at which the server would lock the whole table. */
const batchSize = 1000;

/** How often in a row a batch may give way to a writer without having got a row. */
const patience = 6;

type Send = (sql: string, values: string[], take: (cells: Cells) => void) => Promise<void>;

/**
 * For a database that keeps no row versions. Under NOLOCK, a large value that is rewritten while it is being sent ends
 * the connection with error 7886. So each row is read under its lock, in short statements, and the rests lie between
 * them, where no lock is held.
 */
export async function readInBatches(
  route: Pick<Route, 'rest'>,
  send: Send,
  selection: Selection,
  take: (cells: Cells) => void,
): Promise<void> {
  const key = keyOf(selection.table);
  if (key.length === 0 || selection.newestBy) return send(...selectOf(selection), take);
  const columns = [...new Set([...selection.columns, ...key.map(({ name }) => name)])];
  const positions = key.map(({ name }) => columns.indexOf(name));
  let last: Cells | undefined;
  for (let failures = 0; ;) {
    await route.rest();
    const after = last && positions.map((at) => last?.[at] ?? '');
    let rows = 0;
    try {
      await send(...selectOf({ ...selection, columns }, { size: batchSize, key, after }), (cells) => {
        [last, failures] = [cells, 0];
        rows++;
        take(cells.slice(0, selection.columns.length));
      });
      if (rows !== batchSize) return;
    } catch (error) {
      if (codeOf(error) !== 'rows-locked' || ++failures === patience) throw error;
    }
  }
}
