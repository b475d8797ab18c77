import MiniSearch from 'minisearch';
import { fold } from './fold.ts';

const grammar =
  /^(?:[ぁ-ん¬]{1,3}|[a-z]{1,2}|\d{1,2}|and|but|for|that|thi|with|was|are|has|hav|our|they|when|can|from)$/;

/** Words, and the pairs of characters that survive a different segmentation. */
function termsOf(sentence: string): string[] {
  const { text, breaks } = fold(sentence);
  const offsets = [...breaks];
  const words = offsets.slice(1).map((end, at) => text.slice(offsets[at], end));
  const pairs = Array.from(text, (_, at) => text.slice(at, at + 2)).filter((pair) =>
    /^\p{Script=Han}\P{ASCII}|^\P{ASCII}¬/u.test(pair),
  );
  return [...new Set([...words, ...pairs])].filter((term) => !grammar.test(term));
}

/** Tells which group of example sentences a text is most like. */
export class LikenessIndex {
  readonly #index = new MiniSearch<{ id: string; text: string }>({
    fields: ['text'],
    tokenize: (text) => text.split('\n').flatMap(termsOf),
    searchOptions: { tokenize: (terms) => terms.split(' '), bm25: { k: 1.2, b: 0.6, d: 0 } },
  });

  constructor(examples: Record<string, string>) {
    this.#index.addAll(Object.entries(examples).map(([id, text]) => ({ id, text })));
  }

  /** By how much each group stands out from the usual one, whatever the length of the text. */
  find(sentences: string[]): Map<string, number> {
    const terms = [...new Set(sentences.flatMap(termsOf))];
    // The library multiplies by the number of terms found.
    const sums = this.#index
      .search(terms.join(' '))
      .map(({ id, score, queryTerms }) => [id as string, score / queryTerms.length] as const)
      .sort(([, a], [, b]) => b - a);
    const usual = sums[this.#index.documentCount >> 1]?.[1] ?? 0;
    return new Map(sums.map(([id, sum]) => [id, Math.max(0, sum - usual) / Math.sqrt(terms.length + 12)]));
  }
}
