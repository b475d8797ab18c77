import type { Disclosed, Problem, Result } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';

export type Watched = Result<'watch'>;
export type SeenChange = Watched['changes'][number] & { id: number; time: string };

const interval = 1000;
const keptChanges = 500;

/** The watch goes on while other screens are in view, and ends with its case. */
class Watch {
  user = $state<number>();
  latest = $state.raw<Watched>();
  /** Newest first. */
  changes = $state.raw<SeenChange[]>([]);
  total = $state(0);
  problem = $state.raw<Disclosed<Problem>>();
  running = $state(false);
  revision = $state(0);
  /** Rises to end the loop that is running. */
  #round = 0;

  start(user: number): void {
    this.end();
    this.user = user;
    this.revision = currentCase.revision;
    void this.resume();
  }

  async resume(): Promise<void> {
    const { user, revision } = this;
    const round = ++this.#round;
    this.running = true;
    this.problem = undefined;
    while (user !== undefined && round === this.#round) {
      const answer = await ask('watch', { user });
      if (user !== this.user) return;
      if (revision !== currentCase.revision) {
        this.end();
      } else if (answer.ok) {
        this.#take(answer.value);
        await new Promise((resolve) => setTimeout(resolve, interval));
      } else {
        this.problem = answer.problem;
        this.pause();
      }
    }
  }

  pause(): void {
    this.#round++;
    this.running = false;
  }

  end(): void {
    this.pause();
    this.user = this.latest = this.problem = undefined;
    this.changes = [];
    this.total = 0;
    void ask('endWatch', {});
  }

  #take(watched: Watched): void {
    this.latest = watched;
    if (watched.total === 0) return;
    const fresh = watched.changes.map((change, index) => ({
      ...change,
      id: this.total + index,
      time: watched.time,
    }));
    this.changes = [...fresh, ...this.changes].slice(0, keptChanges);
    this.total += watched.total;
  }
}

export const watch = new Watch();
