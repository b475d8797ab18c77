import { common } from '../../../resources/texts/common.ts';
import type { Language, Text } from '../model/message.ts';
import type { Phrase, Span } from './disclosed.ts';

const words = {
  addressed: { en: '{name}', ja: '{name} 様' },
  userById: { en: 'user ID {id}', ja: 'ユーザ ID {id} の方' },
  siteById: { en: 'site ID {id}', ja: 'サイト ID {id} のテーブル' },
  quoted: common.quoted,
  someone: { en: 'the user concerned', ja: '該当のユーザの方' },
  leftOut: { en: '(left out)', ja: '（省略）' },
  alias: { en: '{name} (not its real name)', ja: '{name}（仮称）' },
} satisfies Record<string, Text>;

const isName = (span: Span | undefined) => span?.link?.to === 'user' || span?.link?.to === 'site';

/** A customer would search their scripts for `User_name-1`, unless told that we made it up. */
const isAlias = (span: Span | undefined) => span?.withheld === true && span.code === true;

/** A digest or a mask, which tells its reader nothing. */
const isLeftOut = (span: Span | undefined) =>
  span?.withheld === true && !span.link && !span.code && /-[\da-f]{6}$|^•+$/.test(span.text);

/** Where a list of spans that are `blank` ends, if one begins at `start`; else `start`. */
function pastBlanks(phrase: Phrase, start: number, blank: typeof isAlias): number {
  if (!blank(phrase[start])) return start;
  let end = start + 1;
  while (/^(?:、|, )$/.test(phrase[end]?.text ?? '') && blank(phrase[end + 1])) end += 2;
  return end;
}

/** Drops the withheld parts that a sentence can do without: the values after a name, and names in brackets. */
function withoutBlanks(phrase: Phrase): Phrase {
  const kept: Phrase = [];
  for (let at = 0, span = phrase[0]; span; span = phrase[++at]) {
    const pastValues = pastBlanks(phrase, at + 1, isLeftOut);
    const pastNames = pastBlanks(phrase, at + 1, (each) => isLeftOut(each) || isAlias(each));
    const closing = phrase[pastNames]?.text ?? '';
    if (span.text.endsWith(' = ') && pastValues > at + 1) {
      kept.push({ text: span.text.slice(0, -3) });
      at = pastValues - 1;
    } else if (/[（(]$/.test(span.text) && pastNames > at + 1 && /^[）)]/.test(closing)) {
      kept.push({ text: span.text.slice(0, -1).trimEnd() + closing.slice(1) });
      at = pastNames;
    } else kept.push(span);
  }
  return kept;
}

/** A reply as a mail words it: no marks set a name off there, and an alias of a search word means nothing to its reader. */
export function mailText(phrase: Phrase, language: Language): string {
  const reply = withoutBlanks(phrase);
  const isFirst = (span: Span | undefined) => reply.find(({ text }) => text === span?.text) === span;
  const startsWide = (span: Span | undefined) =>
    isName(span) && !(span?.link?.to === 'user' && /^(?!user-\d+$)\p{ASCII}/u.test(span.text));
  const worded = (span: Span, index: number) => {
    const { text, link } = span;
    // Where a name is unknown or must stay, its alias holds the id.
    const id = /^(?:user|site)-(\d+)$/.exec(text)?.[1];
    const named = (byName: Text, byId: Text) =>
      (id === undefined ? byName : byId)[language].replace(/\{\w+\}/, () => id ?? text);
    if (link?.to === 'user' && /^person-\d+$/.test(text)) return words.someone[language];
    if (link?.to === 'user') return named(words.addressed, words.userById);
    if (link?.to === 'site' && !span.code) return named(words.quoted, words.siteById);
    if (isLeftOut(span)) return words.leftOut[language];
    if (isAlias(span)) return isFirst(span) ? words.alias[language].replace('{name}', () => text) : text;
    if (language !== 'ja') return text;
    // The spaces that set a link off on the screen are foreign to a Japanese sentence.
    const before = reply[index - 1];
    const closed =
      isName(before) || /\P{ASCII}$/u.test(before?.text ?? '') ? text.replace(/^ (?=\P{ASCII})/u, '') : text;
    return startsWide(reply[index + 1]) ? closed.replace(/(?<=\P{ASCII}) $/u, '') : closed;
  };
  return reply
    .map(worded)
    .join('')
    .replace(/） (?=\P{ASCII})/gu, '）');
}
