import type { Dbms } from '../../../model/records.ts';
import type { Endpoint } from '../address/index.ts';
import type { Route, TlsOptions } from '../route.ts';

/** Every cell is text, as the server would print it. */
export type Cells = (string | null)[];

export interface Column {
  name: string;
  type: string;
  readable: boolean;
  /** Its place in the clustered primary key, negative if descending; 0 where that is of no concern. */
  keyPosition: number;
}

export interface Table {
  schema: string;
  name: string;
  columns: Column[];
}

/** Values are always sent as parameters. A time is `YYYY-MM-DD HH:mm:ss`. */
export type Condition =
  { column: string; is: '>=' | '<'; time: string } | { anyOf: string[]; among: string[] };

/** All that can be asked of a table. There is no way to hand a driver SQL. */
export interface Selection {
  table: Table;
  columns: string[];
  where?: Condition[];
  /** Only the row with the greatest value of this column. */
  newestBy?: string;
}

export interface ServerFacts {
  version: string;
  database: string | null;
  /** Unix milliseconds. */
  now: number;
  /** Minutes by which the session's clock is ahead of UTC. */
  utcOffset: number;
}

/** A logged-in client. Everything but `begin` is asked between `begin` and `end`. */
export interface SqlSession {
  begin(): Promise<unknown>;
  facts(): Promise<ServerFacts>;
  /** The names of the tables that have a column of one of these lower-case names. */
  namesOfTablesWith(columns: string[]): Promise<Cells[]>;
  /** The tables of these lower-case names, in every schema. */
  tables(names: string[]): Promise<Table[]>;
  select(selection: Selection, take: (cells: Cells) => void): Promise<void>;
  end(): Promise<unknown>;
  logOut(): Promise<void>;
}

export interface SqlDriver {
  dbms: Dbms;
  logIn(route: Route, endpoint: Endpoint, tls: TlsOptions | undefined): Promise<SqlSession>;
}

/** From a row of version, database, Unix seconds and seconds ahead of UTC. */
export function factsIn([version, database = null, now, offset]: Cells = []): ServerFacts {
  return {
    version: version ?? '',
    database,
    now: Math.round(Number(now) * 1000),
    utcOffset: Math.round(Number(offset) / 60),
  };
}

/** From rows of schema, table, column, type, whether it is readable, and key position. */
export function tablesIn(rows: Cells[]): Table[] {
  const tables = new Map<string, Table>();
  for (const [schema, name, column, type, readable, keyPosition] of rows) {
    const identity = JSON.stringify([schema, name]);
    const table = tables.get(identity) ?? { schema: schema ?? '', name: name ?? '', columns: [] };
    tables.set(identity, table);
    table.columns.push({
      name: column ?? '',
      type: type ?? '',
      readable: readable === '1',
      keyPosition: Number(keyPosition ?? 0),
    });
  }
  return [...tables.values()];
}

export interface Dialect {
  quote(name: string): string;
  /** The mark of the parameter with this number, from 1. */
  mark(position: number, isTime: boolean): string;
}

export function whereClause(conditions: Condition[], dialect: Dialect): { where: string; values: string[] } {
  const values: string[] = [];
  const bind = (value: string, isTime = false) => dialect.mark(values.push(value), isTime);
  const tests = conditions.map((condition) => {
    if ('time' in condition)
      return `${dialect.quote(condition.column)} ${condition.is} ${bind(condition.time, true)}`;
    const each = condition.anyOf.map(
      (column) => `${dialect.quote(column)} IN (${condition.among.map((value) => bind(value)).join(', ')})`,
    );
    return `(${each.join(' OR ')})`;
  });
  return { where: tests.length > 0 ? ` WHERE ${tests.join(' AND ')}` : '', values };
}

const rowsPerSpell = 1000;

/** For a driver that pushes rows: holds the stream back now and then. */
export function paced(
  route: Route,
  stream: { pause(): unknown; resume(): unknown },
  take: (cells: Cells) => void,
): (cells: Cells) => void {
  let rows = 0;
  return (cells) => {
    take(cells);
    if (++rows % rowsPerSpell !== 0) return;
    stream.pause();
    void route.rest().then(() => stream.resume());
  };
}

/** Makes of a way to send a statement one that gives all its rows. */
export const gathering =
  <Value>(send: (sql: string, values: Value[], take: (cells: Cells) => void) => Promise<unknown>) =>
  async (sql: string, values: Value[] = []): Promise<Cells[]> => {
    const rows: Cells[] = [];
    await send(sql, values, (cells) => rows.push(cells));
    return rows;
  };
