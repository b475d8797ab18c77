import type { Basis } from './investigation.ts';
import { defineMessage, defineMessages, type Message } from './message.ts';

/** `disclose` knows the message by this id, and words the names in it as a mail does. */
export const mailId = 'mail';

const framed = defineMessage(mailId, {
  en: 'Thank you for contacting us. We have examined the data that you sent.\n\n{body}\n\nPlease let us know if anything is unclear.',
  ja: 'お問い合わせいただきありがとうございます。お送りいただいたデータを確認いたしました。\n\n{body}\n\nご不明な点がございましたら、お知らせください。よろしくお願いいたします。',
});

/** An answer to a customer, with its greeting and its close. */
export const mail = (body: Message): Message => framed({ body });

const paragraphs = defineMessage('mail.paragraphs', { en: '{body}\n\n{last}', ja: '{body}\n\n{last}' });

/** A mail with one more paragraph before its close. */
export const withLastParagraph = ({ params: { body = [] } }: Message, last: Message): Message =>
  mail(paragraphs({ body, last }));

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
