import { common } from '../../../../resources/texts/common.ts';
import { LastView } from '../../model/last-view.ts';
import type { Row, TableHeader, TableSink } from '../../model/records.ts';
import { defineRefusal, place, type Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { BACKSLASH } from '../bytes/ascii.ts';
import { copyUntil } from '../bytes/words.ts';
import { unescape } from './escapes.ts';
import type { Syntax } from './syntax.ts';

const wrongCellCount = defineRefusal('wrong-cell-count', {
  cause: {
    en: 'The row has {found, number} values where {expected, number} are expected.',
    ja: 'この行の値の数（{found, number} 個）が、列の数（{expected, number} 個）と一致しません。',
  },
  wayOut: {
    en: 'If the file was edited, use the original.',
    ja: 'ファイルが編集されている場合は、元のファイルを使用してください。',
  },
});

const notLiteral = defineRefusal('not-a-literal', {
  cause: common.sqlExpression,
  wayOut: {
    en: 'Use the file as pg_dump or mysqldump wrote it.',
    ja: 'pg_dump または mysqldump が出力したままのファイルを使用してください。',
  },
});

/** A buffer is passed on as it is, for the sink to judge whether it is UTF-8. */
export type Cell = string | Buffer | null;

/** Takes the cells of each row in the file's order, and hands the sink those it asked for, in its order. */
export class RowFeed {
  readonly sink: TableSink;
  /** 1 for each position in the file's rows that must be decoded. */
  wanted = new Uint8Array(0);
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  /** How much of the room the cells that were `put` take. */
  used = 0;
  /** For reading the file's bytes, and for writing into `room`. */
  readonly source = new LastView();
  readonly target = new LastView();
  /** The file's bytes, while the rows in them are known to be UTF-8. */
  text: Buffer | undefined;
  readonly #header: TableHeader;
  readonly #row: Row;
  #room: Buffer = Buffer.alloc(0);
  #positions: number[] = [];
  #width = 0;
  #count = 0;

  constructor(header: TableHeader, sink: TableSink) {
    const { length } = sink.columns;
    this.sink = sink;
    this.#header = header;
    this.#row = {
      bytes: Buffer.alloc(0),
      starts: new Int32Array(length),
      ends: new Int32Array(length),
      isText: false,
    };
    this.arrange([]);
  }

  /** Sets the columns of the rows to come; with none, they are the header's. */
  arrange(columns: string[]): void {
    const known = this.#header.columns;
    const isListed = columns.length > 0 && known.length > 0;
    this.#positions = this.sink.columns.map((at) => (isListed ? columns.indexOf(known[at] ?? '') : at));
    this.#width = isListed ? columns.length : known.length;
    const length = Math.max(-1, ...this.#positions) + 1;
    this.wanted = Uint8Array.from({ length }, (_, at) => Number(this.#positions.includes(at)));
    this.starts = new Int32Array(length);
    this.ends = new Int32Array(length);
  }

  /** The buffer in which to decode a row of up to `length` bytes. */
  room(length: number): Buffer {
    if (this.#room.length >= length) return this.#room;
    const larger = Buffer.allocUnsafe(2 * length);
    this.#room.copy(larger, 0, 0, this.used);
    return (this.#room = larger);
  }

  /** Most rows need no decoding, and are handed over in the file's own `bytes`. */
  deliver(cells: number, bytes = this.#room): void {
    // Where the file names no columns, the first row that has every wanted one sets the width.
    if (this.#width === 0 && cells >= this.wanted.length) this.#width = cells;
    if (cells !== this.#width || cells < this.wanted.length) {
      this.#reject(wrongCellCount({ found: cells, expected: this.#width || this.wanted.length }));
      return;
    }
    const row = this.#row;
    const { starts, ends } = this;
    const positions = this.#positions;
    row.bytes = bytes;
    row.isText = bytes === this.text;
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index] ?? -1;
      row.starts[index] = position < 0 ? -1 : (starts[position] ?? -1);
      row.ends[index] = position < 0 ? -1 : (ends[position] ?? -1);
    }
    this.#count++;
    this.sink.row(row);
  }

  /** For a row of `length` bytes, whose cells are marked in `bytes` with their backslash escapes. */
  deliverUnescaped(cells: number, bytes: Buffer, length: number, dialect: Syntax['dialect']): void {
    const { wanted, starts, ends } = this;
    const out = this.room(length);
    const source = this.source.of(bytes);
    const target = this.target.of(out);
    for (let cell = 0, to = 0; cell < cells && cell < wanted.length; cell++) {
      let at = starts[cell] ?? -1;
      const end = ends[cell] ?? 0;
      if (wanted[cell] === 0 || at < 0) continue;
      for (starts[cell] = to; at < end;) {
        const stop = copyUntil(source, at, end, target, to, BACKSLASH, BACKSLASH);
        to += stop - at;
        at = stop;
        if (at + 1 < end) at = unescape(dialect, bytes, at + 1, out, to++);
        else if (at < end) out[to++] = bytes[at++] ?? 0;
      }
      ends[cell] = to;
    }
    this.deliver(cells);
  }

  /** Adds a decoded cell to the row that is gathered in the room. */
  put(at: number, cell: Cell): void {
    if (cell === null) {
      this.starts[at] = -1;
      return;
    }
    const { used } = this;
    // A UTF-16 unit takes at most three bytes.
    if (typeof cell === 'string')
      this.putWritten(at, used + this.room(used + 3 * cell.length).write(cell, used));
    else this.putWritten(at, used + cell.copy(this.room(used + cell.length), used));
  }

  /** As `put`, for a cell that the caller has written from `used` on. */
  putWritten(at: number, end: number): void {
    this.starts[at] = this.used;
    this.ends[at] = this.used = end;
  }

  /** For a row that is decoded already, whose unwanted cells may be NULL. Returns the bytes handed over. */
  deliverCells(cells: readonly Cell[]): number {
    this.used = 0;
    for (let at = 0; at < this.wanted.length; at++) this.put(at, cells[at] ?? null);
    this.deliver(cells.length);
    return this.used;
  }

  rejectExpression(): void {
    this.#reject(notLiteral());
  }

  #reject(reason: Refusal): void {
    this.sink.reject(reason.at(place.row({ table: plain(this.#header.name), row: ++this.#count })));
  }
}
