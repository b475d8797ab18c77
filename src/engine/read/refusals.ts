import { defineRefusal } from '../model/refusal.ts';

export const emptyFile = defineRefusal('empty-file', {
  cause: { en: 'The file is empty.', ja: 'ファイルが空です。' },
  wayOut: {
    en: 'Check that the backup command succeeded, and get the file again.',
    ja: 'バックアップのコマンドが成功したことを確認し、ファイルを取得し直してください。',
  },
});

export const unknownFormat = defineRefusal('unknown-format', {
  cause: {
    en: 'The file is not a backup in a known format.',
    ja: 'バックアップとして認識できない形式です。',
  },
  wayOut: {
    en: 'Use the output of pg_dump (plain or custom) or mysqldump, or a Redis RDB file. It may be gzipped.',
    ja: 'pg_dump（プレーン形式またはカスタム形式）か mysqldump の出力、または Redis の RDB ファイルを指定してください。gzip で圧縮されていても読み込めます。',
  },
});

export const cutFile = defineRefusal('cut-file', {
  cause: { en: 'The file ends before the backup does.', ja: 'ファイルが途中で切れています。' },
  wayOut: {
    en: 'Compare its size with the original and copy it again, or take a new backup.',
    ja: '元のファイルとサイズを比べてコピーし直すか、バックアップを取り直してください。',
  },
});

export const damagedFile = defineRefusal('damaged-file', {
  cause: {
    en: 'The file is damaged: its content does not follow its format.',
    ja: 'ファイルが破損しています。内容が形式に合っていません。',
  },
  wayOut: {
    en: 'Copy the original again in binary mode, without editing it, or take a new backup.',
    ja: '元のファイルを編集せずにバイナリモードでコピーし直すか、バックアップを取り直してください。',
  },
});

export const recordTooLarge = defineRefusal('record-too-large', {
  cause: {
    en: 'One row or value is larger than the limit of {limit}.',
    ja: '1 件の行または値が上限の {limit} を超えています。',
  },
  wayOut: {
    en: 'The file may be damaged. If it is not, take a backup without that row or key.',
    ja: 'ファイルが破損している可能性があります。破損していない場合は、その行またはキーを除いてバックアップを取り直してください。',
  },
});
