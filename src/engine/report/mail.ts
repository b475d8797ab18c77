import type { Language, Text } from '../model/message.ts';
import type { Phrase, Span } from './disclosed.ts';

const words = {
  addressed: { en: '{name}', ja: '{name} 様' },
  userById: { en: 'user ID {id}', ja: 'ユーザ ID {id} の方' },
  siteById: { en: 'site ID {id}', ja: 'サイト ID {id} のテーブル' },
  quoted: { en: '“{name}”', ja: '「{name}」' },
  leftOut: { en: '(left out)', ja: '○○' },
  alias: { en: '{name} (not its real name)', ja: '{name}（仮称）' },
} satisfies Record<string, Text>;

const isName = (span: Span | undefined) => span?.link?.to === 'user' || span?.link?.to === 'site';

/** A customer would search their scripts for `User_name-1`, unless told that we made it up. */
const isAlias = (span: Span | undefined) => span?.withheld === true && span.code === true;

/** A reply as a mail words it: no marks set a name off there, and an alias of a search word means nothing to its reader. */
export function mailText(reply: Phrase, language: Language): string {
  const isFirst = (span: Span | undefined) => reply.find(({ text }) => text === span?.text) === span;
  const startsWide = (span: Span | undefined) =>
    isName(span) && !(span?.link?.to === 'user' && /^(?!user-\d+$)\p{ASCII}/u.test(span.text));
  const worded = (span: Span, index: number) => {
    const { text, link, withheld } = span;
    // Where a name is unknown or must stay, its alias holds the id.
    const id = /^(?:user|site)-(\d+)$/.exec(text)?.[1];
    const named = (byName: Text, byId: Text) =>
      (id === undefined ? byName : byId)[language].replace(/\{\w+\}/, () => id ?? text);
    if (link?.to === 'user' && /^person-\d+$/.test(text))
      return words.addressed[language].replace('{name}', words.leftOut[language]);
    if (link?.to === 'user') return named(words.addressed, words.userById);
    if (link?.to === 'site' && !span.code) return named(words.quoted, words.siteById);
    if (withheld && !link && !span.code) return words.leftOut[language];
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
