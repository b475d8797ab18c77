import MiniSearch from 'minisearch';
import type { Phrases, Saying } from '../../model/phrases.ts';
import { fold, inHiragana, negative, particle } from './fold.ts';

export interface Fit {
  id: string;
  score: number;
  /** `topic` if the text only names what the trouble would be with; `sentence` if one sentence says all of it. */
  extent: 'topic' | 'scattered' | 'sentence';
}

/** Within a run of these, only the segmenter knows where a word ends: ビュー is no part of プレビュー. */
const isRun = (pair: string) => /^(?:[a-z\d]{2}|[ァ-ヶ]{2})$/.test(pair);

/** A shorter word in hiragana, such as める for メール, is more often the tail of a verb. */
const shortestInHiragana = 4;

/** A single character keeps its particle: 別の is not in 区別 or 別途. */
function termOf(phrase: string): string {
  const { text, particles } = fold(phrase);
  return text.length === 1 && particles.has(1) ? text + particle : text;
}

const termsOf = (phrases: Phrases) => [...new Set(phrases.split(',').map(termOf))].filter(Boolean);

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Finds which sayings a text has. Each part is a document and each phrase a term, so that rare phrases weigh more. */
export class SayingIndex {
  readonly #sayings: [id: string, Saying[]][];
  readonly #parts: Phrases[];
  readonly #termsBySpelling = new Map<string, string>();
  readonly #longest: number;
  readonly #index = new MiniSearch<{ id: number; terms: string }>({
    fields: ['terms'],
    tokenize: (terms) => terms.split(' '),
    // A part with many synonyms is no weaker for them.
    searchOptions: { bm25: { k: 1.2, b: 0, d: 0 } },
  });

  constructor(sayings: Record<string, Saying[]>) {
    this.#sayings = Object.entries(sayings);
    this.#parts = [...new Set(Object.values(sayings).flat(2))];
    for (const [id, part] of this.#parts.entries()) {
      const terms = termsOf(part);
      this.#index.add({ id, terms: terms.join(' ') });
      for (const term of terms) {
        if (term.length >= shortestInHiragana) this.#termsBySpelling.set(inHiragana(term), term);
        this.#termsBySpelling.set(term, term);
      }
    }
    this.#longest = Math.max(0, ...[...this.#termsBySpelling.keys()].map(({ length }) => length));
  }

  /** Best first. */
  find(sentences: string[]): Fit[] {
    const terms = sentences.map((sentence) => this.#termsIn(sentence));
    const [whole, each] = [this.#weigh(terms.flat()), terms.map((some) => this.#weigh(some))];
    const fitOf = (saying: Saying): Omit<Fit, 'id'> => {
      const weights = saying.map((part) => whole.get(part) ?? 0);
      const [topic = 0] = weights;
      if (weights.includes(0)) return { score: topic && sum(weights) / saying.length / 2, extent: 'topic' };
      // A phrase that is enough alone stands for both a topic and a trouble.
      const score = sum(weights) * (saying.length === 1 ? 1.9 : 1);
      return each.some((found) => saying.every((part) => found.has(part)))
        ? { score, extent: 'sentence' }
        : { score: score * 0.7, extent: 'scattered' };
    };
    return this.#sayings
      .flatMap(([id, sayings]) => {
        const [best, ...others] = sayings.map(fitOf).sort((a, b) => b.score - a.score);
        const support = sum(others.map(({ score, extent }) => (extent === 'topic' ? 0 : score / 8)));
        return best?.score ? { id, extent: best.extent, score: best.score + support } : [];
      })
      .sort((a, b) => b.score - a.score);
  }

  #termsIn(sentence: string): string[] {
    const { text, breaks, particles } = fold(sentence);
    const isBreak = (at: number) => breaks.has(at) || !isRun(text.slice(at - 1, at + 1));
    const terms: string[] = [];
    for (let start = 0; start < text.length; start++) {
      if (!isBreak(start)) continue;
      if (breaks.has(start) && particles.has(start + 1)) terms.push(text.charAt(start) + particle);
      for (let end = start + 1; end <= Math.min(text.length, start + this.#longest); end++) {
        const term = this.#termsBySpelling.get(text.slice(start, end));
        if (term !== undefined && isBreak(end) && text[end] !== negative) terms.push(term);
      }
    }
    return terms;
  }

  #weigh(terms: string[]): Map<Phrases | undefined, number> {
    const results = this.#index.search([...new Set(terms)].join(' '));
    // The library multiplies by the number of terms found. Here a second synonym adds only a little.
    return new Map(
      results.map(({ id, score, queryTerms }) => [
        this.#parts[id as number],
        Math.sqrt(score / queryTerms.length ** 1.3),
      ]),
    );
  }
}
