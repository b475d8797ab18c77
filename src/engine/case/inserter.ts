import type Database from 'better-sqlite3';
import type { Batch, Target } from './load/batch.ts';

const rowsPerStatement = 100;
/** What a number can hold exactly. */
const wholeBits = 53;

/** What a column has held so far. `largest` is infinite once it has held anything but a count. */
interface Column {
  isText: boolean;
  hadNull: boolean;
  largest: number;
}

/** Where a column's cell goes: into which parameter of its row, and times what. A weight of 0 takes it whole. */
interface Place {
  parameter: number;
  weight: number;
  sql: string;
}

const bitsOf = ({ isText, hadNull, largest }: Column): number => {
  if (largest < 0) return 0;
  return isText || hadNull || largest >= 2 ** 31 ? wholeBits : 32 - Math.clz32(largest | 1);
};

function placesOf(columns: Column[]): { places: Place[]; parameters: number } {
  // A row needs a parameter, even if all its cells are NULL.
  const taken = [0];
  const places = columns.map((column): Place => {
    const bits = bitsOf(column);
    if (bits === 0) return { parameter: -1, weight: 0, sql: 'NULL' };
    let parameter = taken.findIndex((used) => used + bits <= wholeBits);
    if (parameter < 0) parameter = taken.push(0) - 1;
    const shift = taken[parameter] ?? 0;
    taken[parameter] = shift + bits;
    const name = `column${String(parameter + 1)}`;
    if (bits === wholeBits)
      return { parameter, weight: 0, sql: column.isText ? `CAST(${name} AS TEXT)` : name };
    return { parameter, weight: 2 ** shift, sql: `${name} >> ${String(shift)} & ${String(2 ** bits - 1)}` };
  });
  return { places, parameters: taken.length };
}

/**
 * Inserts one table's batches. Binding a parameter costs more than storing it, so small numbers share one, and the
 * statement takes them apart.
 */
export class Inserter {
  readonly #db: Database.Database;
  readonly #target: Target;
  readonly #columns: Column[];
  /** By their number of rows. */
  readonly #statements = new Map<number, Database.Statement>();
  #layout: ReturnType<typeof placesOf>;

  constructor(db: Database.Database, target: Target) {
    const sql = "SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'";
    const texts = db.prepare(sql).pluck().all(target.table);
    this.#db = db;
    this.#target = target;
    this.#columns = target.columns.map((name) => ({
      isText: texts.includes(name),
      hadNull: false,
      largest: -1,
    }));
    this.#layout = placesOf(this.#columns);
  }

  insert({ cells, bytes }: Batch): void {
    this.#fit(cells);
    const { places, parameters } = this.#layout;
    const columns = this.#columns;
    const { buffer, byteOffset } = bytes;
    let offset = 0;
    for (let cell = 0; cell < cells.length;) {
      const left = (cells.length - cell) / places.length;
      const rows = left >= rowsPerStatement ? rowsPerStatement : left >= 10 ? 10 : 1;
      const values = new Array<number | Uint8Array | null>(rows * parameters).fill(0);
      for (let first = 0; first < values.length; first += parameters) {
        for (let index = 0; index < places.length; index++) {
          const value = cells[cell++] ?? NaN;
          const place = places[index];
          if (!place || place.parameter < 0) continue;
          const at = first + place.parameter;
          if (place.weight > 0) values[at] = (values[at] as number) + value * place.weight;
          else if (Number.isNaN(value)) values[at] = null;
          else if (columns[index]?.isText) {
            values[at] = new Uint8Array(buffer, byteOffset + offset, value - offset);
            offset = value;
          } else values[at] = value;
        }
      }
      this.#statement(rows).run(...values);
    }
  }

  /** Widens the layout, if these cells do not fit it. */
  #fit(cells: Float64Array): void {
    const width = this.#columns.length;
    let isChanged = false;
    for (const [index, column] of this.#columns.entries()) {
      const before = bitsOf(column);
      if (before === wholeBits) continue;
      let { hadNull, largest } = column;
      for (let cell = index; cell < cells.length; cell += width) {
        const value = cells[cell] ?? NaN;
        if (Number.isNaN(value)) hadNull = true;
        else largest = value >>> 0 === value ? Math.max(largest, value) : Infinity;
      }
      if (bitsOf(Object.assign(column, { hadNull, largest })) !== before) isChanged = true;
    }
    if (!isChanged) return;
    this.#layout = placesOf(this.#columns);
    this.#statements.clear();
  }

  #statement(rows: number): Database.Statement {
    let statement = this.#statements.get(rows);
    if (!statement) {
      const { table, columns } = this.#target;
      const { places, parameters } = this.#layout;
      const repeated = (text: string, count: number) => Array<string>(count).fill(text).join();
      statement = this.#db.prepare(`INSERT OR REPLACE INTO ${table} (${columns.join()})
        SELECT ${places.map(({ sql }) => sql).join()} FROM (VALUES ${repeated(`(${repeated('?', parameters)})`, rows)})`);
      this.#statements.set(rows, statement);
    }
    return statement;
  }
}
