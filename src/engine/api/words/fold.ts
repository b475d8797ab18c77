import { inUsualForms } from '../../model/usual-forms.ts';

/** Stands for every Japanese negative ending, so that 消えません and 消えない are one word, and 消え another. */
export const negative = '¬';

/** Stands for がない and its forms. Not 無, which begins other words: データは無事. */
const absent = '∅';

/** Marks where a particle was left out. */
export const particle = '¦';

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });

const shifted = (by: number) => (kana: string) => String.fromCharCode(kana.charCodeAt(0) + by);

export const inHiragana = (text: string): string => text.replace(/[ァ-ヶ]/g, shifted(-0x60));

export const inOneWidth = (text: string): string => inUsualForms(text.normalize('NFKC'));

/** フィルター, フィルタ and フイルタ are one word. */
export const withoutLongVowels = (text: string): string =>
  text.replace(/(?<=[ぁ-ヶ])[ー〜~]+/g, '').replace(/[ぁぃぅぇぉァィゥェォ]/g, shifted(1));

const rewritings: [RegExp, string][] = [
  [/\bcan['’]?t\b|\bcannot\b/g, 'can not'],
  [/n['’]t\b/g, ' not'],
  [/\bit['’]s\b/g, 'it is'],
  [/['’]s\b|\b(?:an?|the)\b(?![./_-])/g, ' '],
  [/(?<=\d)(?=[a-z])/g, ' '],
  [/\be-mail/g, 'email'],
  // Verbs that are written in kanji or in kana, as the writer pleases.
  [/出来/g, 'でき'],
  [/掛(?=[かけ])/g, 'か'],
  [/(?<![でおてと])きえ(?=[てたるまなち])/g, '消え'],
  [/もど(?=[らりるれっさしせす])/g, '戻'],
  [/ひら(?=[かきくけい])/g, '開'],
  [/はず(?=[れせ])/g, '外'],
  [/とど(?=[かきくい])/g, '届'],
  [/しぼ(?=[らりるっ])/g, '絞'],
  [/(?<=[しりれびちけ])なお(?=[さしす])/g, '直'],
  [/みんな/g, '皆'],
  [/無(?=[いくか])/g, 'な'],
  [/[がはもにの](?:ありません|ございません|ない|なかっ|なく(?!な))/g, ` ${absent} `],
  // The kana before the ending varies with politeness: 戻らない, 戻りません.
  [
    /(?:って(?:い|おり|おら)?|て(?:い|おり|おら|こ|き)?|[らりかきわいこ])?(?:ません|ない|なかっ|(?<=[えけせてめれらわかきこいばまた出来見し])なく|(?<=[らかわれえきけせめ出])ず(?![っつかれ]))/g,
    negative,
  ],
  [/(?<=[\p{Script=Han}ァ-ー\w」』)"])\s?[がをはもにのへ]/gu, ` ${particle} `],
];

/** Enough that `filters`, `filtered` and `filtering` meet. */
const stem = (word: string) =>
  word.replace(/(?<=[a-z]{3})(?:ing|ed|es|(?<!s)s|e)$/, '').replace(/([b-df-hj-np-tv-z])\1$/, '$1');

export interface Folded {
  /** Without spaces and punctuation. */
  text: string;
  /** The offsets at which a word begins or ends. */
  breaks: Set<number>;
  /** Those at which a particle stood. */
  particles: Set<number>;
}

/** A sentence or a phrase, without all that does not change its meaning. */
export function fold(sentence: string): Folded {
  const rewritten = rewritings.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    inOneWidth(sentence).toLowerCase(),
  );
  const folded: Folded = { text: '', breaks: new Set([0]), particles: new Set() };
  for (const { segment, isWordLike } of segmenter.segment(rewritten.replace(/[._]/g, ' $& '))) {
    if (segment === particle) folded.particles.add(folded.text.length);
    if (!isWordLike && !`${negative}${absent}×_`.includes(segment)) continue;
    folded.text += withoutLongVowels(stem(segment));
    folded.breaks.add(folded.text.length);
  }
  return folded;
}
