import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { decoded } from '../values/wording.ts';

const say = defineMessages('chunked-upload-value', {
  summary: { en: 'Temporary file of a chunked upload', ja: '分割アップロードの一時ファイル' },
});

export const chunkedUpload = defineKey({
  id: 'chunked-upload',
  pattern: '{SHA-512}',
  matches: /^[\da-f]{128}$/,
  aliasPrefix: 'upload-',
  category: 'browser',
  sensitivity: 'secret',
  since: '1.3.6.0',
  symptoms: ['upload-fails'],
  phrases: '分割アップロード, 分割送信, チャンク, chunk',
  texts: {
    title: { en: 'Chunked API upload', ja: 'API の分割アップロード' },
    purpose: {
      en: "The temporary file to which later chunks are added. The key is a hash of the file's name and destination.",
      ja: '後続のデータを追記する一時ファイルの GUID です。キーは、ファイル名と登録先から計算したハッシュ値です。',
    },
    writer: {
      en: 'Written after each incomplete chunk, read for the next, and removed on completion or error.',
      ja: '途中のデータを受け取るたびに書き込まれ、続きを受け取るときに読み出されます。完了時とエラー時に削除されます。',
    },
    redis: {
      en: 'Works, but is not removed on completion. It goes with its hash.',
      ja: '動作しますが、完了しても削除されません。ハッシュとともに消えます。',
    },
    trouble: {
      en: 'Later chunks fail if the client drops its cookies. One left in the database is an abandoned upload.',
      ja: 'クライアントが Cookie を保持しないと、2 回目以降の送信に失敗します。データベースに残っているものは、中断されたアップロードです。',
    },
  },
  decode: (text) => decoded(say.summary(), secret(text)),
});
