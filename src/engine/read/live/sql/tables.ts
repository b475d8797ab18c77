import type { TableShape } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import { missingTable, noPermission, severalSchemas } from '../refusals.ts';
import type { Trouble } from '../trouble.ts';
import type { Table } from './driver.ts';

export const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A wanted table as one server has it. */
export interface Found {
  table: Table;
  /** The allowed columns that it has, as it spells them. */
  columns: string[];
  readable: boolean;
}

export function find(tables: Table[], { name, columns: allowed, required }: TableShape): Found | undefined {
  const table = tables.find(
    (each) =>
      same(each.name, name) &&
      required.every((needed) => each.columns.some((column) => same(column.name, needed))),
  );
  if (!table) return undefined;
  const columns = allowed.flatMap(
    (wanted) => table.columns.find((column) => same(column.name, wanted)) ?? [],
  );
  return {
    table,
    columns: columns.map((column) => column.name),
    readable: columns.every(({ readable }) => readable),
  };
}

/** The tables of the schema that holds the store: the named one, the database's namesake, or the only one. */
export function chooseSchema(
  tables: Table[],
  store: TableShape,
  named: string | undefined,
  database: string | null,
): Table[] | Trouble {
  const holders = tables.filter((table) => find([table], store) && (!named || table.schema === named));
  const namesake = holders.find(({ schema }) => schema === database);
  const [holder, ...others] = namesake ? [namesake] : holders;
  if (!holder) return () => missingTable({ table: plain(store.name) });
  if (others.length > 0) return () => severalSchemas({ names: holders.map(({ schema }) => plain(schema)) });
  if (!find([holder], store)?.readable) return noPermission;
  return tables.filter(({ schema }) => schema === holder.schema);
}
