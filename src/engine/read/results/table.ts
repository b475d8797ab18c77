import type { Row, TableSink } from '../../model/records.ts';
import { place, Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { byteClass, SPACE } from '../bytes/ascii.ts';
import { excerpts, isRowLimit } from '../excerpts.ts';
import type { ReadContext } from '../format.ts';
import { CutWatch, Flaws, isMangled, SHORTEST_LIMIT } from './damage.ts';
import { isNullWord, type Column, type Heading } from './heading.ts';
import { ambiguousDates, mangledCell, notices } from './messages.ts';
import type { MarkedRow } from './plain-rows.ts';
import { trim } from './text.ts';
import { isUsualTime, readTime, type DateOrder } from './times.ts';

/** A row's cells in the file's order, or why it has none. */
export type Cells = readonly (string | null)[] | Refusal;

interface Wanted extends Column {
  at: number;
  /** Set for free text. */
  watch: CutWatch | undefined;
}

/** What the end of a result tells. */
interface Close {
  /** The count of rows that its footer gives. */
  stated?: number | undefined;
  /** Whether it lacks the footer or rule that its client writes. */
  isUnclosed?: boolean;
  /** Columns that no row turned out to have. */
  unseen?: string[];
}

/** How many rows may wait for a date that shows whether the day or the month comes first. */
const MAX_WAITING = 200_000;

/** Clients write NULL and the empty text alike. A required column of a known form is one that is never NULL. */
const blankOf = ({ isRequired, isFree, form }: Column) => (isRequired && (isFree || form) ? '' : null);

/** A word for NULL or a mangled cell is short, and begins with one of these or ends with an exponent. */
const oddStarts = byteClass(/[Nn\\[(<#\xe2]/);
const PLUS = 0x2b;

/** Whether `#read` would do nothing to a cell but drop the spaces after it. */
function standsAsWritten({ isTime, watch }: Wanted, bytes: Buffer, start: number, end: number): boolean {
  if (isTime) return isUsualTime(bytes.toString('latin1', start, end));
  if (watch && end - start >= SHORTEST_LIMIT) {
    watch.see(bytes.toString('latin1', start, end));
    return !watch.isAtLimit;
  }
  if ((bytes[start] ?? 0) <= SPACE) return watch !== undefined && end - start > 1;
  if (
    end - start > 24 ||
    (oddStarts[bytes[start] ?? 0] === 0 && bytes[end - 3] !== PLUS && bytes[end - 4] !== PLUS)
  )
    return true;
  const cell = bytes.toString('latin1', start, end);
  return !isNullWord(cell) && !isMangled(cell);
}

/** The one way from any layout's cells to a sink: NULL, times and damage are read here. */
export class ResultTable {
  readonly #name: string;
  readonly #heading: Heading;
  readonly #context: ReadContext;
  readonly #sink: TableSink | undefined;
  readonly #wanted: (Wanted | undefined)[];
  readonly #row: Row;
  #room: Buffer = Buffer.alloc(0);
  readonly #flaws = new Flaws();
  readonly #isFiltered: boolean;
  #count = 0;
  #order: DateOrder | undefined;
  #waiting: { rows: Cells[]; reason: Refusal } | undefined;

  /** `isFiltered`: its query is known, and leaves rows out. */
  constructor(heading: Heading, context: ReadContext, isFiltered = false) {
    this.#isFiltered = isFiltered;
    const { shape, columns } = heading;
    const namesake = shape.appearance.namesakes?.find((name) =>
      context.name.toLowerCase().includes(name.toLowerCase()),
    );
    this.#heading = heading;
    this.#context = context;
    if (heading.written.some((cell) => cell === shape.appearance.monthFirstUnder)) this.#order = 'monthFirst';
    this.#name = namesake ?? shape.name;
    this.#sink = context.sink.table({
      name: this.#name,
      columns: columns.map(({ name }) => name),
    });
    this.#wanted = (this.#sink?.columns ?? []).map((at) => {
      const column = columns[at];
      return column && { ...column, at, watch: column.isFree ? new CutWatch() : undefined };
    });
    const { length } = this.#wanted;
    this.#row = { bytes: Buffer.alloc(0), starts: new Int32Array(length), ends: new Int32Array(length) };
  }

  /** Whether, with these rows seen, the longest values of a column end where exports cut them. */
  looksCut(rows: Cells[]): boolean {
    for (const column of this.#wanted) {
      if (!column?.watch) continue;
      for (const cells of rows) if (!(cells instanceof Refusal)) column.watch.see(cells[column.at] ?? '');
    }
    return this.#wanted.some((column) => column?.watch?.isAtLimit);
  }

  add(rows: Cells[]): void {
    this.looksCut(rows);
    for (const cells of rows) {
      if (this.#waiting) this.#wait(cells, this.#waiting);
      else if (!this.#repeatsHeader(cells)) this.#deliver(cells);
    }
  }

  /** Takes a row whose cells need nothing but trimming. False leaves it to `add`. */
  addPlain({ bytes, starts, ends }: MarkedRow): boolean {
    // A blank row and a repeated header are told by their first cell.
    const [first, firstEnd] = [starts[0] ?? 0, ends[0] ?? 0];
    if (!this.#sink || this.#waiting || first === firstEnd || bytes[first] === SPACE) return false;
    const heading = this.#heading.written[0];
    if (firstEnd - first === heading?.length && bytes.toString('latin1', first, firstEnd) === heading)
      return false;

    const row = this.#row;
    for (let index = 0; index < this.#wanted.length; index++) {
      const column = this.#wanted[index];
      const start = column ? (starts[column.at] ?? 0) : 0;
      let end = column ? (ends[column.at] ?? 0) : 0;
      row.starts[index] = start < end || (column && blankOf(column) === '') ? start : -1;
      if (column && start < end) {
        if (!standsAsWritten(column, bytes, start, end)) return false;
        if (!column.watch && !column.isRequired) while (bytes[end - 1] === SPACE) end--;
      }
      row.ends[index] = end;
    }
    row.bytes = bytes;
    row.cut = false;
    this.#sink.row(row);
    this.#count++;
    return true;
  }

  end({ stated, isUnclosed = false, unseen = [] }: Close = {}): void {
    if (this.#waiting) throw this.#waiting.reason;
    if (!this.#sink) return;
    const { shape, columns } = this.#heading;
    const { decisive } = shape.appearance;
    const table = plain(shape.name);
    const absent = decisive.filter(
      (name) => unseen.includes(name) || !columns.some((column) => column.name === name),
    );
    const lacks = [
      ...(absent.length > 0 ? [notices.absent({ table, columns: absent.map(plain) })] : []),
      ...((stated ?? this.#count) === this.#count
        ? []
        : [notices.miscounted({ table, stated: stated ?? 0, found: this.#count })]),
    ];
    const { sink } = this.#context;
    const isSound =
      lacks.length === 0 && !decisive.some((name) => this.#flaws.has(['cut', 'lostTimes'], name));
    const doubt = this.#doubt(isUnclosed);
    const isDeclared = isSound && doubt !== undefined && sink.isWhole?.(this.#name) === true;
    const extent =
      doubt && excerpts[isDeclared ? 'declared' : doubt]({ table: plain(this.#name), rows: this.#count });
    for (const notice of [...(extent ? [extent] : []), ...lacks, ...this.#flaws.notices()])
      sink.notice(notice);
    if (isSound && (!doubt || isDeclared)) this.#sink.end();
  }

  /** Why the table may have more rows than these. */
  #doubt(isUnclosed: boolean): 'filtered' | 'unclosed' | 'limited' | undefined {
    if (this.#isFiltered) return 'filtered';
    if (isUnclosed) return 'unclosed';
    return isRowLimit(this.#count) ? 'limited' : undefined;
  }

  #repeatsHeader(cells: Cells): boolean {
    const { written } = this.#heading;
    if (cells instanceof Refusal || cells[0] !== written[0]) return false;
    return written.every((cell, at) => cells[at] === cell);
  }

  #wait(cells: Cells, waiting: { rows: Cells[]; reason: Refusal }): void {
    if (waiting.rows.push(cells) > MAX_WAITING) throw waiting.reason;
    for (const column of this.#wanted) {
      if (!column?.isTime || cells instanceof Refusal) continue;
      const reading = readTime(cells[column.at] ?? '', undefined);
      if ('shows' in reading) this.#order = reading.shows;
    }
    if (!this.#order) return;
    this.#waiting = undefined;
    this.add(waiting.rows);
  }

  #deliver(cells: Cells): void {
    const reason = cells instanceof Refusal ? cells : this.#fill(cells);
    const where = () => place.row({ table: plain(this.#heading.shape.name), row: this.#count + 1 });
    if (reason?.problem.code.text === 'ambiguous-dates') {
      if (this.#order) throw reason.at(where());
      this.#waiting = { rows: [], reason: reason.at(where()) };
      this.#wait(cells, this.#waiting);
      return;
    }
    if (reason) this.#sink?.reject(reason.at(where()));
    else this.#sink?.row(this.#row);
    this.#count++;
  }

  #fill(cells: readonly (string | null)[]): Refusal | undefined {
    const row = this.#row;
    const wanted = this.#wanted;
    let joined = '';
    row.cut = false;
    for (let index = 0; index < wanted.length; index++) {
      const column = wanted[index];
      const text = column ? this.#read(column, cells[column.at] ?? null) : null;
      if (text instanceof Refusal) return text;
      row.starts[index] = text === null ? -1 : joined.length;
      if (text !== null) row.ends[index] = (joined += text).length;
    }
    if (joined.length > this.#room.length) this.#room = Buffer.allocUnsafe(2 * joined.length);
    row.bytes = this.#room;
    row.bytes.write(joined, 0, 'latin1');
    return undefined;
  }

  #read(column: Wanted, cell: string | null): string | null | Refusal {
    if (cell === null) return null;
    // bcp writes an empty string as NUL.
    if (cell === '' || cell === '\0') return blankOf(column);
    if (column.isTime && isUsualTime(cell)) return cell;
    if (cell.length > 1 && !(column.isRequired && column.isFree) && isNullWord(cell)) return blankOf(column);
    if (column.isTime) return this.#readTime(column, cell);
    const mangled = cell.length > 4 && isMangled(cell);
    if (!column.watch) {
      if (mangled) return mangledCell({ column: plain(column.name) });
      return column.isRequired || cell.length === 1 ? cell : trim(cell) || null;
    }
    const length = column.watch.cutAt(cell);
    if (mangled || length !== undefined) {
      this.#flaws.add(mangled ? 'mangled' : 'cut', column.name, length);
      this.#row.cut = true;
    }
    return cell;
  }

  #readTime({ name }: Wanted, cell: string): string | null | Refusal {
    const reading = readTime(cell, this.#order);
    if ('ambiguous' in reading)
      return ambiguousDates({ column: plain(name), date: plain(reading.ambiguous) });
    this.#order ??= reading.shows;
    if (reading.flaw) this.#flaws.add(reading.flaw, name);
    return reading.text;
  }
}
