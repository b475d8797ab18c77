import type { Disclosed, EntryFilter, EntryRow, EntrySort, Problem } from '../../../engine/api/protocol.ts';
import { ask } from '../../state/host.svelte.ts';

/** Rows fetched on each side of those in view. */
const margin = 60;
const mostRows = 500;

/** The stretch of a list that is in view. One call is in flight at a time, so fast scrolling queues nothing. */
export class EntryRows {
  /** Undefined until the first answer. */
  total = $state<number>();
  scanned = $state(1);
  /** Whether the rows still answer earlier criteria. */
  stale = $state(true);
  problem = $state.raw<Disclosed<Problem>>();
  #held = $state.raw<{ offset: number; rows: Disclosed<EntryRow>[] }>({ offset: 0, rows: [] });
  #criteria: { filter: EntryFilter; sort: EntrySort } | undefined;

  #view = { first: 0, end: 0 };
  #fetching = false;

  at(index: number): Disclosed<EntryRow> | undefined {
    return this.#held.rows[index - this.#held.offset];
  }

  indexOf(id: number | undefined): number | undefined {
    const index = this.#held.rows.findIndex((row) => row.id === id);
    return index < 0 ? undefined : index + this.#held.offset;
  }

  select(filter: EntryFilter, sort: EntrySort): void {
    this.#criteria = { filter, sort };
    this.stale = true;
    void this.#fetch();
  }

  show(first: number, end: number): void {
    this.#view = { first, end };
    void this.#fetch();
  }

  stop(): void {
    this.#criteria = undefined;
  }

  #isSatisfied(): boolean {
    if (this.stale) return false;
    if (this.problem) return true;
    const { offset, rows } = this.#held;
    const end = Math.min(this.#view.end, this.total ?? 0);
    return (
      this.scanned >= 1 &&
      (this.#view.first >= end || (this.#view.first >= offset && end <= offset + rows.length))
    );
  }

  async #fetch(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    // Lets the criteria and the view both settle, and keeps the calling effect from tracking this state.
    await Promise.resolve();
    while (this.#criteria && !this.#isSatisfied()) {
      const criteria = this.#criteria;
      const offset = Math.max(0, this.#view.first - margin);
      const limit = Math.min(mostRows, this.#view.end + margin - offset);
      const answer = await ask('entries', { ...criteria, offset, limit });
      if (criteria !== this.#criteria) continue;
      this.stale = false;
      this.problem = answer.ok ? undefined : answer.problem;
      const page = answer.ok ? answer.value : { rows: [], total: 0, scanned: 1 };
      this.#held = { offset, rows: page.rows };
      this.total = page.total;
      this.scanned = page.scanned;
    }
    this.#fetching = false;
  }
}
