import MiniSearch from 'minisearch';
import { inHiragana, inOneWidth, withoutLongVowels } from './fold.ts';

export interface Page {
  id: string;
  heading: string;
  body: string;
}

const runsOf = (text: string) =>
  inHiragana(withoutLongVowels(inOneWidth(text))).match(/[A-Za-z\d]+|(?:(?![A-Za-z])\p{L})+/gu) ?? [];

const isLatin = (run: string) => /^\w/.test(run);

/** A fragment of Japanese is segmented otherwise than the sentence that it came from, so pairs of characters are compared. */
const pairsOf = (run: string) => Array.from({ length: run.length }, (_, at) => run.slice(at, at + 2));

/** `RetentionPeriod` is found by `period` too. */
const tailsOf = (run: string) => [
  run,
  ...[...run.matchAll(/(?<=.)[A-Z]/g)].map(({ index }) => run.slice(index)),
];

/** Finds the pages that hold every word, or its beginning, as it is typed. */
export class LiteralIndex {
  readonly #index = new MiniSearch<Page>({
    fields: ['heading', 'body'],
    tokenize: (text) => runsOf(text).flatMap((run) => (isLatin(run) ? tailsOf(run) : pairsOf(run))),
    searchOptions: {
      combineWith: 'AND',
      prefix: true,
      tokenize: (text) =>
        runsOf(text).flatMap((run) => (isLatin(run) || run.length === 1 ? run : pairsOf(run).slice(0, -1))),
    },
  });

  constructor(pages: Page[]) {
    this.#index.addAll(pages);
  }

  /** Best first. */
  find(words: string, where: 'heading' | 'body'): string[] {
    return this.#index.search(words, { fields: [where] }).map(({ id }) => id as string);
  }
}
