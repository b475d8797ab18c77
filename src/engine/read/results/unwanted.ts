import { firstResultEnd, nextResultIn } from './ending.ts';

/** The start of a column's line in `psql -x -A`, with the empty line above it if there is one. */
const LABEL = /(?<![^\n])(\r?\n)?(\w{1,63}[|,\t])/g;
/** Text of another layout has a new label on every line. */
const MAX_STEPS = 10_000;

/**
 * Finds the end of one result that is not wanted, block by block. `psql -x -A` marks none, but its rows repeat
 * their labels in order: once they have, a label that has not yet followed the one above it begins something else.
 */
export class UnwantedResult {
  /** Each label, and each step from one to the next. */
  readonly #seen = new Set<string>();
  #above = '';
  #repeats = false;
  #hasBegun = false;

  endIn(block: string): number | undefined {
    const marked = this.#hasBegun ? nextResultIn(block) : firstResultEnd(block);
    this.#hasBegun = true;
    return this.#breakIn(block.slice(0, marked)) ?? marked;
  }

  #breakIn(text: string): number | undefined {
    const seen = this.#seen;
    // The result may end in an empty line, and the next begin with the same column.
    let afterGap: number | undefined;
    for (const { 1: gap = '', 2: label = '', index } of text.matchAll(LABEL)) {
      if (seen.size > MAX_STEPS) break;
      const step = this.#above + gap + label;
      if (this.#repeats && !seen.has(step)) return afterGap ?? index + gap.length;
      this.#repeats ||= gap !== '' && seen.has(label);
      seen.add(label).add(step);
      this.#above = label;
      afterGap = gap ? index + gap.length : undefined;
    }
    return undefined;
  }
}
