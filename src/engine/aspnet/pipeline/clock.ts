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

/** Runs processes in the order of time, and those of one moment in the order in which they asked. */
export class Clock {
  /** Milliseconds from the start. */
  now = 0;
  /** How much of that was pauses, in which no request ran. */
  paused = 0;
  /** The next to run is last. */
  readonly #due: { time: number; process: Process }[] = [];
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
    let [low, high] = [0, this.#due.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#due[middle]?.time ?? 0) > time) low = middle + 1;
      else high = middle;
    }
    this.#due.splice(low, 0, { time, process });
  }

  runOut(): void {
    for (let next = this.#due.pop(); next; next = this.#due.pop()) {
      this.spend(1);
      this.now = next.time;
      const { done, value } = next.process.next();
      if (!done) this.schedule(next.process, value);
    }
  }
}
