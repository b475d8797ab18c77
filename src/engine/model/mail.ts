import { common } from '../../../resources/texts/common.ts';
import type { Basis } from './investigation.ts';
import { addresseeOf, signatureOf, type Letterhead } from './letterhead.ts';
import { defineMessage, defineMessages, type Message } from './message.ts';
import { plain } from './tagged.ts';

/** `disclose` knows the message by this id, and words the names in it as a mail does. */
export const mailId = 'mail';

const framed = defineMessage(mailId, {
  en: '{to}\n\nThank you for contacting us{about}. We have examined the data that you sent.\n\n{body}\n\nPlease let us know if anything is unclear.\n\nKind regards,\n{from}',
  ja: '{to}\n\nいつもお世話になっております。\nお問い合わせいただいた件{about}について、お送りいただいたデータを確認いたしました。\n\n{body}\n\nご不明な点がございましたら、お知らせください。\nよろしくお願いいたします。\n\n{from}',
});

const say = defineMessages('mail', {
  paragraphs: { en: '{body}\n\n{last}', ja: '{body}\n\n{last}' },
  toAnyone: { en: 'Hello,', ja: 'ご担当者様' },
  to: { en: 'Dear {name},', ja: '{name}' },
  ticket: { en: ' (ticket {ticket})', ja: '（受付番号 {ticket}）' },
  support: common.support,
  delivery: {
    en: 'Please zip the files and send them by a secure channel, with the time at which you took them: they can hold login data and what users entered. If no personal data may leave your company, tell us, and we will explain how to remove it first.',
    ja: 'ファイルは ZIP にまとめ、取得した日時を添えてお送りください。ログイン情報や入力内容を含む場合がありますので、安全な方法での送付をお願いいたします。個人情報を社外に出せない場合は、取り除いてから送る手順をご案内いたします。',
  },
});

/** How to send the files that a reply asks for. */
export const delivery = say.delivery;

/** An answer to a customer, with its greeting and its close. */
export const mail = (body: Message): Message =>
  framed({ to: say.toAnyone(), about: plain(''), body, from: say.support() });

export const inParagraphs = (first: Message, ...more: Message[]): Message =>
  more.reduce((body, last) => say.paragraphs({ body, last }), first);

/** A mail with one more paragraph before its close. */
export const withLastParagraph = ({ params }: Message, last: Message): Message =>
  framed({ ...params, body: say.paragraphs({ body: params.body ?? [], last }) });

export function addressedAndSigned({ params }: Message, letterhead: Letterhead): Message {
  const [addressee, ticket, signature] = [
    letterhead.addressee?.trim(),
    letterhead.ticket?.trim(),
    signatureOf(letterhead),
  ];
  return framed({
    ...params,
    ...(addressee && { to: say.to({ name: addresseeOf(addressee) }) }),
    ...(ticket && { about: say.ticket({ ticket: plain(ticket) }) }),
    ...(signature && { from: plain(signature) }),
  });
}

const hedges = defineMessages<Exclude<Basis, 'observed'>>('hedge', {
  inferred: {
    en: 'The records do not show this directly, but the most likely explanation is as follows.\n{cause}',
    ja: '直接の記録はありませんが、前後の記録から、次の状況である可能性が高いと考えられます。\n{cause}',
  },
  assumed: {
    en: 'We could not confirm every detail in the data, but the most likely explanation is as follows.\n{cause}',
    ja: 'データからは確認できない点もありますが、次の状況である可能性が高いと考えられます。\n{cause}',
  },
});

/** The customer does not see the steps, so the mail itself must say when a cause is less than certain. */
export const stated = (cause: Message, basis: Basis): Message =>
  basis === 'observed' ? cause : hedges[basis]({ cause });
