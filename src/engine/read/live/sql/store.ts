import type { TableShape } from '../../../model/records.ts';
import type { Endpoint } from '../address/index.ts';
import type { Route } from '../route.ts';
import type { Cells, Condition, Selection, ServerFacts, SqlDriver, SqlSession, Table } from './driver.ts';
import { logIn } from './log-in.ts';
import { chooseSchema, findBest, lookUp, same, type ServerTable } from './tables.ts';

/** One read-only transaction, in the schema that holds the store. */
export class SqlSnapshot {
  readonly facts: ServerFacts;
  readonly #route: Route;
  readonly #session: SqlSession;
  readonly #tables: Table[];

  constructor(route: Route, session: SqlSession, facts: ServerFacts, tables: Table[]) {
    this.#route = route;
    this.#session = session;
    this.facts = facts;
    this.#tables = tables;
  }

  /** The server's wall time when the transaction began. */
  get wallTime(): number {
    return this.facts.now + this.facts.utcOffset * 60_000;
  }

  find(shape: TableShape): ServerTable | undefined {
    return findBest(this.#tables, shape)[0];
  }

  /** What `take` throws must not pass through the driver, which would take it for its own failure. */
  select(selection: Selection, take: (cells: Cells) => void): Promise<void> {
    const route = this.#route;
    return this.#session.select(spelled(selection), (cells) => {
      if (route.closed) return;
      try {
        take(cells);
        route.heard();
      } catch (error) {
        route.close(error);
      }
    });
  }

  /** A few rows, with the shape's columns in its order; `undefined` if the table is missing or closed to us. */
  async rows(shape: TableShape, where: Condition[], newestBy?: string): Promise<Cells[] | undefined> {
    const found = this.find(shape);
    if (!found?.readable) return undefined;
    const positions = shape.columns.map((wanted) => found.columns.findIndex((name) => same(name, wanted)));
    const rows: Cells[] = [];
    await this.select({ ...found, where, newestBy }, (cells) =>
      rows.push(positions.map((at) => cells[at] ?? null)),
    );
    return rows;
  }
}

/** Names the columns of the conditions as the server does, which may be in another case. */
function spelled(selection: Selection): Selection {
  const spell = (name: string) =>
    selection.table.columns.find((column) => same(column.name, name))?.name ?? name;
  return {
    ...selection,
    where: selection.where?.map((condition) =>
      'time' in condition
        ? { ...condition, column: spell(condition.column) }
        : { ...condition, anyOf: condition.anyOf.map(spell) },
    ),
    newestBy: selection.newestBy && spell(selection.newestBy),
  };
}

/** A PostgreSQL, MySQL or SQL Server database. */
export class SqlStore {
  readonly driver: SqlDriver;
  readonly route: Route;
  readonly #endpoint: Endpoint;
  readonly #session: SqlSession;
  #tables: Table[] | undefined;

  constructor(driver: SqlDriver, route: Route, endpoint: Endpoint, session: SqlSession) {
    this.driver = driver;
    this.route = route;
    this.#endpoint = endpoint;
    this.#session = session;
  }

  static open(route: Route, driver: SqlDriver): Promise<SqlStore> {
    return route.firstThatServes(
      async (endpoint) => new SqlStore(driver, route, endpoint, await logIn(route, driver, endpoint)),
    );
  }

  /** The tables are looked up once. A store, or else the first shape, must be there and be readable. */
  async snapshot<Result>(
    shapes: [TableShape, ...TableShape[]],
    use: (snapshot: SqlSnapshot) => Promise<Result>,
  ): Promise<Result> {
    const session = this.#session;
    await session.begin();
    const facts = await session.facts();
    if (!this.#tables) {
      const all = await lookUp(session, shapes);
      const chosen = chooseSchema(all, shapes, this.route.address.schema, facts.database);
      if (!Array.isArray(chosen)) throw this.route.refusal(chosen, this.#endpoint);
      this.#tables = chosen;
    }
    const result = await use(new SqlSnapshot(this.route, session, facts, this.#tables));
    await session.end();
    return result;
  }

  /** Spares the server's log an aborted connection. */
  logOut(): Promise<void> {
    return this.#session.logOut();
  }
}
