import type { Letterhead } from '../../model/letterhead.ts';
import { addressedAndSigned, withLastParagraph } from '../../model/mail.ts';
import { defineMessage } from '../../model/message.ts';
import type { Labelled } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { scriptNames } from '../remedy/calls.ts';
import type { JobRunner } from '../job-runner.ts';
import type { Explanation } from './explain.ts';
import { asTyped, withSecretNames } from './typed-names.ts';

export interface Letter extends Letterhead {
  /** The customer's own words. A key that they name is no secret from them. */
  inReplyTo?: string | undefined;
}

const byScript = defineMessage('letter.script', {
  en: 'For this, please use the remedy script {files}, which we send separately. It lists what it will change, and covers every entry in the same state. Its heading says how to run it.',
  ja: 'この作業には、別途お送りする対処スクリプト {files} をお使いください。対象を一覧に表示したうえで、同じ状態の保存値をまとめて処理します。実行方法はスクリプトの冒頭に記載しております。',
});

/** `cart` is named by “the cart value”, and not by “cartridge”. */
function mentions(words: string, name: string): boolean {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return name.length > 1 && new RegExp(`(?<!\\w)${escaped}(?!\\w)`).test(words);
}

function isNamedIn(words: string, { application }: OpenCase, { text, link }: Labelled): boolean {
  const bare = text.slice(text.indexOf('_') + 1);
  const spellings = application.investigator.spellingsOf?.(bare).includes(text) ? [text, bare] : [text];
  return link?.to === 'key' && spellings.some((name) => mentions(words, name));
}

/** The explanation with its reply ready to send: addressed, signed, and naming its script and the customer's own keys. */
export async function withLetter(
  open: OpenCase,
  jobs: JobRunner,
  explanation: Explanation,
  { inReplyTo = '', ...letterhead }: Letter,
): Promise<Explanation> {
  const { verdict } = explanation;
  // The reply to a what-if gives the data's own verdict, whose remedy is another.
  const files = await scriptNames(open, jobs, verdict.whatIf ? [] : (verdict.scripted ?? []));
  const whole = files.length > 0 ? withLastParagraph(verdict.reply, byScript({ files })) : verdict.reply;
  const words = `${inReplyTo}\n${inReplyTo.normalize('NFKC')}`;
  const named = withSecretNames(whole, (name) => isNamedIn(words, open, name), asTyped);
  return { ...explanation, verdict: { ...verdict, reply: addressedAndSigned(named, letterhead) } };
}
