export interface Stretch {
  start: number;
  end: number;
}

let segmenter: Intl.Segmenter | undefined;

const isLetter = (letter: string | undefined): boolean => /[\p{L}\p{N}]/u.test(letter ?? '');

/** A short word inside a longer one is chance. A kanji tells as much as three letters, and a kana as two. */
function mayBeChance(word: string): boolean {
  const count = (letters: RegExp) => word.match(letters)?.length ?? 0;
  return count(/./gsu) + count(/[ぁ-ヿ]/gu) + 2 * count(/[\p{sc=Han}\p{sc=Hangul}]/gu) <= 7;
}

const honorific = /^(?:さん|さま|様|氏|殿|君|くん|ちゃん|先生|[社部課係室]長|主任)/;

/** The dictionary joins a name to its particle where they spell an adverb, as in 誠に. Courtesy is no name. */
const particle =
  /^[がはをにのともへ](?!申し訳|ありがと|有り?難|恐[れ縮]|勝手|残念|失礼|お手数|ご迷惑|すみま)/;

/** Where the words of one text begin and end. Japanese has no spaces, so ICU's dictionary decides. */
export class WordEdges {
  readonly #text: string;
  #segments: Intl.Segments | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** Wherever `wanted` stands as a word, or a run of words. */
  *find(wanted: string): Generator<Stretch> {
    const text = this.#text;
    for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + 1)) {
      const end = start + wanted.length;
      if (!mayBeChance(wanted) || this.#standsAlone({ start, end })) yield { start, end };
      // The dictionary misreads names, as in 営業|部原|さん. Taking the whole word keeps 上原様 from reading 上name-1様.
      else if (honorific.test(text.slice(end, end + 3))) yield { start: this.#wordStart(start), end };
    }
  }

  #standsAlone({ start, end }: Stretch): boolean {
    const text = this.#text;
    // The dictionary cuts a run of hiragana that it does not know into scraps, as in ご|ざ|いま|せん.
    const isScrap =
      /^\p{sc=Hiragana}+$/u.test(text.slice(start, end)) &&
      [text[start - 1], text[end]].some((letter) =>
        /(?![がはをにのともへやでか])\p{sc=Hiragana}/u.test(letter ?? ''),
      );
    const endsWithParticle =
      /\p{sc=Han}/u.test(text.charAt(end - 1)) &&
      particle.test(text.slice(end, end + 5)) &&
      this.#wordStart(end + 1) === end + 1;
    return !isScrap && this.#wordStart(start) === start && (this.#wordStart(end) === end || endsWithParticle);
  }

  /** Unicode's rules join `k.ito_2` into one word, but each of its parts may be a name. */
  #wordStart(at: number): number {
    const text = this.#text;
    if (!isLetter(text[at - 1]) || !isLetter(text[at])) return at;
    segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
    this.#segments ??= segmenter.segment(text);
    return this.#segments.containing(at)?.index ?? at;
  }
}
