import { storeCode } from '../../case/schema.ts';
import { isUserArea } from '../queries/sql.ts';
import type { PleasanterStudy } from '../study.ts';

export type Row = [id: number, key: number, page: number, readOnce: number, userArea: number];

/** SQL on `entries e`. UserArea values are written to the database under either back end. */
export const inUse = ({ backend }: PleasanterStudy): string =>
  `(+e.store = ${String(storeCode[backend])} OR ${isUserArea})`;

const sliceRows = 25_000;
const width = 5;

/**
 * Where each entry in use lies, by the id of its owner. The table is read once, in stored order, and each owner's
 * entries are chained: following the index of owners would jump about the file a million times.
 */
export function addressesByOwner(study: PleasanterStudy, check: () => void): (owner: number) => Row[] {
  const { replica } = study;
  const last = replica.number('SELECT max(id) FROM entries') ?? 0;
  const newest = new Int32Array((replica.number('SELECT max(id) FROM owners') ?? 0) + 1);
  const cells = new Int32Array((last + 1) * width);
  const sql = `SELECT json_group_array(json_array(id, owner, key, page, read_once IS 1, ${isUserArea}))
    FROM entries e WHERE id > ? AND id <= ? AND ${inUse(study)}`;
  for (let after = 0; after < last; after += sliceRows) {
    check();
    const [slice = '[]'] = replica.column<string>(sql, after, after + sliceRows);
    for (const row of JSON.parse(slice) as [id: number, owner: number, ...rest: number[]][]) {
      const [id, owner] = row;
      cells[id * width] = newest[owner] ?? 0;
      for (let cell = 1; cell < width; cell++) cells[id * width + cell] = row[cell + 1] ?? 0;
      newest[owner] = id;
    }
  }
  const cell = (id: number, position: number) => cells[id * width + position] ?? 0;
  return (owner) => {
    const rows: Row[] = [];
    for (let id = newest[owner] ?? 0; id > 0; id = cell(id, 0))
      rows.push([id, cell(id, 1), cell(id, 2), cell(id, 3), cell(id, 4)]);
    return rows.reverse();
  };
}
