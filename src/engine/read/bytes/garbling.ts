import { isAscii } from 'node:buffer';
import { converterFor } from './charset.ts';
import type { Chunks } from './window.ts';

/** What a console decodes with, on Japanese and Western Windows. */
const CODE_PAGES = ['cp932', 'cp437', 'cp850', 'cp1252'];
/** The start of a stretch of text that is not ASCII. */
const WORD = /(?<![^\0-\x7f])[^\0-\x7f]{3,6}/g;
/** Two Japanese characters in UTF-8, at the start of a line. */
const JAPANESE_IN_UTF8 = /^(?:[\xe3-\xe9\xef][\x80-\xbf]{2}){2}/gm;
const SAMPLE_WORDS = 500;

/**
 * Notices UTF-8 that was decoded in a console's code page: encoded again, its words are UTF-8. That spoils every
 * word, so the first few hundred tell, and a few that were stored garbled do not count.
 */
export class GarbleWatch {
  #words = 0;
  #garbled = 0;

  get isGarbled(): boolean {
    return this.#garbled > 0 && 5 * this.#garbled >= this.#words;
  }

  /** Passes on text in UTF-8, having looked at it. */
  async *over(chunks: Chunks): Chunks {
    for (;;) {
      const next = await chunks.next();
      if (next.done) return next.value;
      if (this.#words < SAMPLE_WORDS && !isAscii(next.value)) await this.#see(next.value.toString());
      yield next.value;
    }
  }

  async #see(text: string): Promise<void> {
    const words = (text.match(WORD) ?? []).slice(0, SAMPLE_WORDS - this.#words);
    const iconv = await converterFor('cp932');
    const hits = CODE_PAGES.map(
      (page) =>
        Buffer.from(iconv.encode(words.join('\n'), page))
          .toString('latin1')
          .match(JAPANESE_IN_UTF8)?.length ?? 0,
    );
    this.#words += words.length;
    this.#garbled += Math.max(...hits);
  }
}
