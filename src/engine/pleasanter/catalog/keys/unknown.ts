import { defineKey } from '../define-key.ts';
import { opaque } from '../values/decoders.ts';

export const unknownKey = defineKey({
  id: 'unknown',
  pattern: '*',
  matches: /^.*$/s,
  aliasPrefix: 'unknown-',
  category: 'other',
  sensitivity: 'secret',
  since: null,
  texts: {
    title: { en: 'Unknown key', ja: '不明なキー' },
    purpose: {
      en: 'A key that is not in this catalog. Its name and value are treated as secret.',
      ja: 'キー一覧にないキーです。キー名も値も秘密情報として扱います。',
    },
    scope: { en: 'Whatever its writer chose.', ja: '書き込んだ処理によって異なります。' },
    writer: {
      en: 'Perhaps an extension library, or a later release of Pleasanter.',
      ja: '拡張ライブラリや、新しいバージョンのプリザンターが考えられます。',
    },
    rdb: {
      en: 'As for its owner: the daily clean-up spares only those that start with @.',
      ja: '所有者の種類によって異なります。「@」で始まる所有者以外は、日次の削除処理の対象です。',
    },
    redis: {
      en: 'Until its hash expires. A key that holds “_” is not read back under its own name.',
      ja: 'ハッシュの期限切れまで残ります。「_」を含むキーは、元のキー名では読み出されません。',
    },
    trouble: { en: 'It depends on the writer.', ja: '書き込んだ処理によって異なります。' },
  },
  decode: opaque,
});
