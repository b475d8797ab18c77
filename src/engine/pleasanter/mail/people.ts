import type { MailParts } from '../../model/mail-body.ts';
import { inUsualForms } from '../../model/usual-forms.ts';
import type { User } from '../context/directory.ts';

export const loosely = (text: string): string => inUsualForms(text.normalize('NFKC')).toLowerCase();

/** What follows each occurrence of a name that is not the tail of a longer word, as 川 is of 小川. */
function afterEach(text: string, name: string): string[] {
  // 弊社, 営業部 and 昨日 stand directly before a name.
  const joined = /^\w/.test(name) ? /[\w.-]$/ : /(?![社部課係室長当者員日朝])\p{Script=Han}$/u;
  const pieces = name === '' ? [] : text.split(name);
  return pieces
    .slice(1)
    .filter(
      (after, at) => !joined.test(pieces[at]?.slice(-2) ?? '') && !(/\w$/.test(name) && /^\w/.test(after)),
    );
}

const spokenOf = /^ ?(?:さん|さま|様|氏|君|くん|殿|[部課係次室社]長|主任)/;
const speaking = /^ ?(?:です|と申し|でござい)/;
const inSentence =
  /^(?:が|は|の|も|に|より|から|という|[、)]|['’]s| (?:says?|reports?|has|is|was|gets?|cannot|can't)\b)/;

/** Someone who is written about is the subject, before whoever writes. A whole name counts for more than a part. */
function weightOf({ name, login }: User, body: string, sender: string): number {
  const parts = loosely(name ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const id = loosely(login ?? '');
  // A login such as `admin` is also a word.
  const isTelling =
    /[a-z]/.test(id) &&
    (/[^a-z]/.test(id) ||
      ['id', 'user', 'ユーザ', 'ユーザー'].some((cue) =>
        [' ', ':', ': ', '「', 'は'].some((gap) => body.includes(cue + gap + id)),
      ));
  const wholes = [
    ...(parts.length > 1 ? [parts.join(' '), parts.join('')] : parts.filter((part) => !/^\w/.test(part))),
    ...(isTelling ? [id] : []),
  ];
  const [first = ''] = parts;
  // A name that is stored without a space does not say where the surname ends.
  const surnames = /^\w/.test(first)
    ? parts.length > 1
      ? parts
      : []
    : parts.length > 1
      ? [first]
      : [first.slice(0, 2), first.slice(0, 3)];
  const [whole, part] = [wholes, surnames].map((names) => names.flatMap((each) => afterEach(body, each)));
  const isSender = (after: string) => speaking.test(after) || /^(?:@|\n|$)/.test(after);
  const signs = wholes.some((each) => afterEach(sender, each).length > 0);
  if (whole?.some((after) => !isSender(after))) return 5;
  if (part?.some((after) => spokenOf.test(after))) return 4;
  if (part?.some((after) => inSentence.test(after))) return 3;
  if (signs || whole?.length) return 2;
  const signed = surnames.flatMap((each) => afterEach(sender, each));
  // The signature of a namesake has another given name.
  if (signed.some((after) => /^ ?\p{Script=Han}/u.test(after))) return 0;
  return Number([...(part ?? []), ...signed].some(isSender));
}

/** The users whom a mail is most likely about. Several, where they share the name that it gives. */
export function peopleIn({ body, sender }: MailParts, users: Iterable<User>): number[] {
  const [said, signed] = [loosely(body), loosely(sender)];
  const weighed = Array.from(users, (user) => ({ id: user.id, weight: weightOf(user, said, signed) })).filter(
    ({ weight }) => weight > 0,
  );
  const most = Math.max(...new Set(weighed.map(({ weight }) => weight)));
  return weighed.filter(({ weight }) => weight === most).map(({ id }) => id);
}
