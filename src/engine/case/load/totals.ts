const PAGE_BITS = 12;
const PAGE_IDS = 1 << PAGE_BITS;

type Page = Float64Array | Int32Array;

/** Numbers by id, several to an id, with no object for each. Unset ones are 0. Growing copies nothing. */
export class Totals {
  readonly #width: number;
  readonly #Page: new (length: number) => Page;
  readonly #pages: (Page | undefined)[] = [];

  constructor(width: number, Page: new (length: number) => Page = Float64Array) {
    this.#width = width;
    this.#Page = Page;
  }

  get(id: number, field: number): number {
    return this.#pages[id >> PAGE_BITS]?.[(id & (PAGE_IDS - 1)) * this.#width + field] ?? 0;
  }

  set(id: number, field: number, value: number): void {
    const page = (this.#pages[id >> PAGE_BITS] ??= new this.#Page(PAGE_IDS * this.#width));
    page[(id & (PAGE_IDS - 1)) * this.#width + field] = value;
  }

  add(id: number, field: number, amount: number): void {
    this.set(id, field, this.get(id, field) + amount);
  }
}
