import { PAGE_BYTES, type PageFile } from './page-file.ts';
import { lengthOfType, serialType } from './record.ts';
import { headerBytes, localBytes, pageKind } from './tree.ts';

/** Stands for a value that is no integer, is a very large one, or lies in an overflow page. */
const UNREAD = Infinity;

/** Reads some columns of every row of a table, in the order of their ids. */
export class TableScan {
  /** The current row's, by column. NaN is NULL. */
  readonly values: Float64Array;
  readonly #isWanted: Uint8Array;
  readonly #file: PageFile;
  readonly #page = Buffer.allocUnsafeSlow(PAGE_BYTES);
  readonly #view = new DataView(this.#page.buffer);
  #at = 0;

  constructor(file: PageFile, columns: number[]) {
    this.#file = file;
    this.values = new Float64Array(Math.max(...columns) + 1);
    this.#isWanted = Uint8Array.from(this.values, (_, column) => Number(columns.includes(column)));
  }

  each(root: number, take: (id: number) => void): void {
    const [page, view] = [this.#page, this.#view];
    this.#file.read(root, page);
    const count = view.getUint16(3);
    if (page[0] === pageKind.tableLeaf) {
      for (let cell = 0; cell < count; cell++)
        take(this.#readRow(view.getUint16(headerBytes.leaf + 2 * cell)));
      return;
    }
    const children = Array.from({ length: count }, (_, cell) =>
      view.getUint32(view.getUint16(headerBytes.interior + 2 * cell)),
    );
    for (const child of [...children, view.getUint32(headerBytes.leaf)]) this.each(child, take);
  }

  #readRow(start: number): number {
    const { values } = this;
    this.#at = start;
    const size = this.#varint();
    const id = this.#varint();
    const end = this.#at + localBytes(size);
    const headerEnd = this.#at + this.#varint();
    for (let column = 0, at = headerEnd; column < values.length; column++) {
      // A column that was added later is missing from the older rows.
      const type = this.#at < headerEnd ? this.#varint() : serialType.null;
      if (this.#isWanted[column] === 1) values[column] = this.#value(type, at, end);
      at += lengthOfType(type);
    }
    return id;
  }

  #value(type: number, at: number, end: number): number {
    const view = this.#view;
    if (type === serialType.null) return NaN;
    if (type === serialType.zero || type === serialType.one) return type - serialType.zero;
    if (type > serialType.sixBytes || at + lengthOfType(type) > end) return UNREAD;
    if (type === 1) return view.getInt8(at);
    if (type === 2) return view.getInt16(at);
    if (type === 3) return (view.getInt8(at) << 16) | view.getUint16(at + 1);
    return type === 4 ? view.getInt32(at) : view.getInt16(at) * 2 ** 32 + view.getUint32(at + 2);
  }

  #varint(): number {
    let byte = this.#page[this.#at++] ?? 0;
    if (byte < 0x80) return byte;
    let value = byte & 0x7f;
    do value = value * 0x80 + ((byte = this.#page[this.#at++] ?? 0) & 0x7f);
    while (byte >= 0x80);
    return value;
  }
}
