import { defineRefusal } from '../../model/refusal.ts';

/** Something that takes time. It yields the moment at which it wants to go on. */
export type Process<Result = void> = Generator<number, Result, void>;

const effortLimit = 500_000;

const tooLong = defineRefusal('simulation-too-long', {
  cause: {
    en: 'The script is too much to simulate: it takes more than {limit, number} events, such as polls.',
    ja: 'ポーリングなどのイベントの数が、シミュレーションの上限（{limit, number} 回）を超えます。',
  },
  wayOut: {
    en: 'Use fewer requests, or shorten executionTimeout or the longest request.',
    ja: 'リクエストを減らすか、executionTimeout や処理時間を短くしてください。',
  },
});

interface Due {
  time: number;
  order: number;
  process: Process;
}

const isBefore = (one: Due, other: Due) => (one.time - other.time || one.order - other.order) < 0;

/** Runs processes in the order of time, and those of one moment in the order in which they asked. */
export class Clock {
  /** Milliseconds from the start. */
  now = 0;
  /** How much of that was pauses, in which no request ran. */
  paused = 0;
  /** A binary heap, since thousands of requests may be polling. */
  readonly #due: Due[] = [];
  #asked = 0;
  #effort = 0;

  get busy(): number {
    return Math.round((this.now - this.paused) * 1000) / 1000;
  }

  spend(effort: number): void {
    if ((this.#effort += effort) > effortLimit) throw tooLong({ limit: effortLimit });
  }

  schedule(process: Process, moment: number): void {
    // Whole microseconds, so that moments which are meant to be the same compare equal.
    const time = Math.max(this.now, Math.round(moment * 1000) / 1000);
    const due = { time, order: this.#asked++, process };
    let at = this.#due.length;
    for (
      let above = this.#due[(at - 1) >> 1];
      above && isBefore(due, above);
      above = this.#due[(at - 1) >> 1]
    ) {
      this.#due[at] = above;
      at = (at - 1) >> 1;
    }
    this.#due[at] = due;
  }

  runOut(): void {
    for (let next = this.#take(); next; next = this.#take()) {
      this.spend(1);
      this.now = next.time;
      const { done, value } = next.process.next();
      if (!done) this.schedule(next.process, value);
    }
  }

  #take(): Due | undefined {
    const [first, last] = [this.#due[0], this.#due.pop()];
    if (!last || last === first) return first;
    for (let at = 0; ;) {
      const [left, right] = [this.#due[2 * at + 1], this.#due[2 * at + 2]];
      const below = left && right && isBefore(right, left) ? right : left;
      const sinks = below !== undefined && isBefore(below, last);
      this.#due[at] = sinks ? below : last;
      if (!sinks) return first;
      at = 2 * at + (below === left ? 1 : 2);
    }
  }
}
