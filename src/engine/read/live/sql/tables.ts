import type { TableShape } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import { missingTable, noPermission, severalSchemas, severalTables } from '../refusals.ts';
import type { Trouble } from '../trouble.ts';
import type { SqlSession, Table } from './driver.ts';

export const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A wanted table as one server has it. */
export interface ServerTable {
  table: Table;
  /** The allowed columns that it has, as it spells them. */
  columns: string[];
  readable: boolean;
}

function fits(table: Table, { name, anyName = false, required }: TableShape): boolean {
  const has = (needed: string) => table.columns.some((column) => same(column.name, needed));
  return (anyName || same(table.name, name)) && required.every(has);
}

const findAll = (tables: Table[], shape: TableShape): ServerTable[] =>
  tables
    .filter((table) => fits(table, shape))
    .map((table) => {
      const columns = shape.columns.flatMap(
        (wanted) => table.columns.find((column) => same(column.name, wanted)) ?? [],
      );
      return {
        table,
        columns: columns.map((column) => column.name),
        readable: columns.every(({ readable }) => readable),
      };
    });

/** A shape that goes by any name may fit several tables of a schema. Its own name wins, and then what can be read. */
export function findBest(tables: Table[], shape: TableShape): ServerTable[] {
  const all = findAll(tables, shape);
  const named = all.filter(({ table }) => same(table.name, shape.name)).slice(0, 1);
  return [named, all.filter(({ readable }) => readable)].find(({ length }) => length > 0) ?? all.slice(0, 1);
}

/** The server's tables that may have one of these shapes, in every schema. */
export async function lookUp(session: SqlSession, shapes: TableShape[]): Promise<Table[]> {
  const lower = (names: (string | null)[]) => [
    ...new Set(names.flatMap((name) => name?.toLowerCase() ?? [])),
  ];
  // The last column that a shape requires is its rarest.
  const marks = shapes.flatMap(({ anyName, required }) => (anyName ? required.slice(-1) : []));
  const marked = marks.length > 0 ? await session.namesOfTablesWith(lower(marks)) : [];
  return session.tables(lower([...shapes.map(({ name }) => name), ...marked.flat()]));
}

/** The tables of the schema that holds a store: the named one, the database's namesake, or the only one. */
export function chooseSchema(
  tables: Table[],
  shapes: [TableShape, ...TableShape[]],
  named: string | undefined,
  database: string | null,
): Table[] | Trouble {
  const eligible = tables.filter(({ schema }) => !named || schema === named);
  const store = shapes.find((shape) => shape.isStore && findAll(eligible, shape).length > 0) ?? shapes[0];
  const schemas = [...new Set(findAll(eligible, store).map(({ table }) => table.schema))];
  const [chosen, ...others] = database !== null && schemas.includes(database) ? [database] : schemas;
  if (chosen === undefined) return () => missingTable({ table: plain(store.name) });
  if (others.length > 0) return () => severalSchemas({ names: schemas.map(plain) });
  const own = tables.filter(({ schema }) => schema === chosen);
  const rivals = shapes.map((shape) => findBest(own, shape)).find(({ length }) => length > 1);
  if (rivals) return () => severalTables({ names: rivals.map(({ table }) => plain(table.name)) });
  return findBest(own, store)[0]?.readable ? own : noPermission;
}
