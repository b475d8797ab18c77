import { defineMessages, just } from '../../../model/message.ts';
import { personal } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { readableIf } from '../values/decoders.ts';
import { isStrings, parseJson } from '../values/json.ts';
import { decoded, field, limits, listOf, unreadable } from '../values/wording.ts';

const say = defineMessages('mail-addresses-value', {
  addresses: { en: 'Mail addresses', ja: 'メールアドレス' },
});

export const mailAddresses = defineKey({
  id: 'mail-addresses',
  pattern: 'MailAddresses',
  category: 'editor',
  sensitivity: 'personal',
  since: '1.3.0.0',
  symptoms: ['addresses-erased'],
  phrases: 'メールアドレス, メアド, email address',
  texts: {
    title: { en: 'Mail addresses being edited', ja: '編集中のメールアドレス' },
    purpose: {
      en: "The list of addresses in the user editor. Update replaces all of the user's addresses with it.",
      ja: 'ユーザの編集画面にあるメールアドレスの一覧です。「更新」すると、ユーザのメールアドレスがすべてこの内容に置き換わります。',
    },
    writer: {
      en: 'Written on opening the user editor, and on adding or deleting an address. Read by Update.',
      ja: 'ユーザの編集画面を開いたときと、アドレスを追加、削除したときに書き込まれます。「更新」が読み出します。',
    },
    trouble: {
      en: "If lost, Update erases all of the user's addresses. Before 1.4.2.0, a second tab could supply another user's list.",
      ja: '失われた状態で「更新」すると、メールアドレスがすべて消えます。1.4.2.0 より前は、別のタブで開いたユーザのアドレスに置き換わることがあります。',
    },
  },
  derive: readableIf((text) => isStrings(parseJson(text))),
  decode(text) {
    const addresses = parseJson(text);
    if (!isStrings(addresses)) return unreadable(text);
    const word = (address: string) => personal('mail', address);
    return decoded(just(listOf(addresses, word, limits.summary)), personal('text', text), [
      field(say.addresses(), listOf(addresses, word)),
    ]);
  },
});
