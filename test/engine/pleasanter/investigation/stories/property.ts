import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ask } from '../ask.ts';

/** More stories, and the smallest of those that fail: LOUPE_STORIES=300. */
const wanted = Number(process.env.LOUPE_STORIES);

/**
 * Plays random stories. `check(story, expectVerdict)` lives one, and calls `expectVerdict(life, question, truth)` with
 * what the story says that the verdict must hold. Only the share `undecided` of verdicts may ask for data instead.
 */
export function holdsFor(symptom, stories, check, { undecided = 0.2, runs = 12 } = {}) {
  it(`gives the story’s own verdict on ${symptom}, or says what is missing`, async () => {
    const outcomes = [];
    function expectVerdict(life, question, truth) {
      const { verdict } = ask(life, { symptom, ...question });
      outcomes.push(verdict.outcome);
      if (verdict.outcome === 'need-data') return;
      const { outcome, cause, since, summary } = verdict;
      expect({ outcome, cause, since, summary }, `${JSON.stringify(question)}: ${summary}`).toMatchObject(
        truth,
      );
    }
    await fc.assert(
      fc.asyncProperty(stories, (story) => check(story, expectVerdict)),
      { seed: 7, numRuns: wanted || runs, endOnFailure: !wanted },
    );
    const decided = outcomes.filter((outcome) => outcome !== 'need-data');
    expect(decided.length).toBeGreaterThan(outcomes.length * (1 - undecided));
  }, 3_000_000);
}
