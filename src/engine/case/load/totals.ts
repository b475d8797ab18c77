/** Numbers by id, several to an id, with no object for each. Unset ones are 0. */
export class Totals {
  readonly #width: number;
  #values = new Float64Array(1024);

  constructor(width: number) {
    this.#width = width;
  }

  get(id: number, field: number): number {
    return this.#values[id * this.#width + field] ?? 0;
  }

  set(id: number, field: number, value: number): void {
    const index = id * this.#width + field;
    if (index >= this.#values.length) {
      const larger = new Float64Array(Math.ceil(index * 1.5) + this.#width);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[index] = value;
  }

  add(id: number, field: number, amount: number): void {
    this.set(id, field, this.get(id, field) + amount);
  }
}
