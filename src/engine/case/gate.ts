/** Counts the batches sent to another thread and not yet dealt with, so that a fast sender is held back. */
export class Gate {
  readonly shared: Int32Array;

  constructor(shared: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {
    this.shared = shared;
  }

  /** Blocks the sender while `most` batches are in flight. */
  enter(most = 4): void {
    for (let count; (count = Atomics.load(this.shared, 0)) >= most;) Atomics.wait(this.shared, 0, count);
    Atomics.add(this.shared, 0, 1);
  }

  leave(): void {
    Atomics.sub(this.shared, 0, 1);
    Atomics.notify(this.shared, 0);
  }
}
