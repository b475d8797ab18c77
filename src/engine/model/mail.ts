import { defineMessage, type Message } from './message.ts';

/** `disclose` knows the message by this id, and words the names in it as a mail does. */
export const mailId = 'mail';

const framed = defineMessage(mailId, {
  en: 'Thank you for contacting us. We have examined the data that you sent.\n\n{body}\n\nPlease let us know if anything is unclear.',
  ja: 'お問い合わせいただきありがとうございます。お送りいただいたデータを確認いたしました。\n\n{body}\n\nご不明な点がございましたら、お知らせください。よろしくお願いいたします。',
});

/** An answer to a customer, with its greeting and its close. */
export const mail = (body: Message): Message => framed({ body });
