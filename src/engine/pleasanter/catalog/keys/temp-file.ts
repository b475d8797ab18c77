import { defineMessages } from '../../../model/message.ts';
import { secret, shown } from '../../../model/tagged.ts';
import { defineKey, standard } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { decoded } from '../values/wording.ts';

const say = defineMessages('temp-file-value', {
  summary: { en: 'Permit to open an unsaved attachment', ja: '保存前の添付ファイルを開く許可' },
});

export const tempFile = defineKey({
  id: 'temp-file',
  pattern: 'TempFile_{GUID}',
  matches: /^TempFile_.+$/s,
  aliasPrefix: 'TempFile_file-',
  category: 'browser',
  sensitivity: 'secret',
  since: '1.3.48.0',
  brokenOnRedis: true,
  symptoms: ['attachment-missing'],
  screenMessages: [screen.notFound()],
  phrases: '添付, 一時ファイル, attachment',
  texts: {
    title: { en: 'Unsaved attachment', ja: '保存前の添付ファイル' },
    purpose: {
      en: "Lets this browser open a file that it has uploaded and not yet saved. The value is empty; the key's name is the file's handle.",
      ja: 'アップロードした保存前のファイルを、そのブラウザで開けるようにします。値は空で、キー名がファイルの識別子です。',
    },
    writer: {
      en: 'Written on upload, and checked on download or preview. Removed when the unsaved file is deleted, but not when the record is saved.',
      ja: 'アップロード時に書き込まれ、ダウンロードとプレビューで確認されます。保存前にファイルを削除すると消えますが、レコードを保存しても残ります。',
    },
    redis: standard.neverReadBack(),
    trouble: {
      en: 'An attachment cannot be opened until its record is saved.',
      ja: 'レコードを保存するまで、添付ファイルを開けません。',
    },
  },
  decode: (text) => decoded(say.summary(), text === '' ? shown(text) : secret(text)),
});
