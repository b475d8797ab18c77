const DIGIT_VALUES = 2 ** 16;

/**
 * What an index is sorted by, for each row: NULL, or a count below 2^48. It is held as up to three digits, each of
 * which takes memory only once a row has needed it.
 */
export class KeyColumn {
  /** False once it was given anything else. */
  isSortable = true;
  readonly #rows: number;
  /** Of the value plus 1, so that NULL is 0 and sorts first. */
  #low: Uint16Array | undefined;
  #middle: Uint16Array | undefined;
  #high: Uint16Array | undefined;

  constructor(rows: number) {
    this.#rows = rows;
  }

  /** NaN is NULL. */
  set(row: number, value: number): void {
    const held = value + 1;
    if (value < 0 || held >= 2 ** 48) this.isSortable = false;
    if (Number.isNaN(value) || !this.isSortable) return;
    (this.#low ??= new Uint16Array(this.#rows))[row] = held;
    if (held >= 2 ** 16) (this.#middle ??= new Uint16Array(this.#rows))[row] = held / 2 ** 16;
    if (held >= 2 ** 32) (this.#high ??= new Uint16Array(this.#rows))[row] = held / 2 ** 32;
  }

  get(row: number): number {
    return (this.#held(row) || NaN) - 1;
  }

  #held(row: number): number {
    return (
      (this.#low?.[row] ?? 0) + (this.#middle?.[row] ?? 0) * 2 ** 16 + (this.#high?.[row] ?? 0) * 2 ** 32
    );
  }

  /** Sorts rows by their values, and keeps the order of those that are equal. */
  sort(rows: Uint32Array, spare: Uint32Array): void {
    if (this.#insertionSort(rows)) return;
    for (const digits of [this.#low, this.#middle, this.#high]) if (digits) sortByDigit(rows, digits, spare);
  }

  /** A log is nearly in the order of its times. Gives up once rows have had to move far. */
  #insertionSort(rows: Uint32Array): boolean {
    for (let at = 1, moves = 0; at < rows.length; at++) {
      const row = rows[at] ?? 0;
      const held = this.#held(row);
      let to = at;
      for (; to > 0 && this.#held(rows[to - 1] ?? 0) > held; to--) rows[to] = rows[to - 1] ?? 0;
      rows[to] = row;
      if ((moves += at - to) > 2 * at + DIGIT_VALUES) return false;
    }
    return true;
  }
}

function sortByDigit(rows: Uint32Array, digits: Uint16Array, spare: Uint32Array): void {
  const starts = new Uint32Array(DIGIT_VALUES + 1);
  for (let at = 0; at < rows.length; at++) {
    const after = (digits[rows[at] ?? 0] ?? 0) + 1;
    starts[after] = (starts[after] ?? 0) + 1;
  }
  for (let digit = 1; digit < DIGIT_VALUES; digit++)
    starts[digit] = (starts[digit] ?? 0) + (starts[digit - 1] ?? 0);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    const digit = digits[row] ?? 0;
    const place = starts[digit] ?? 0;
    spare[place] = row;
    starts[digit] = place + 1;
  }
  rows.set(spare.subarray(0, rows.length));
}
