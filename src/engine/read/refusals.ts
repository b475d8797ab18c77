import { defineRefusal, type Problem } from '../model/refusal.ts';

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
    en: 'Use a backup of PostgreSQL, MySQL, SQL Server or Redis, or the saved result of a query on the Sessions table. It may be compressed.',
    ja: 'PostgreSQL、MySQL、SQL Server、Redis のバックアップか、Sessions テーブルのクエリ結果を保存したファイルを指定してください。圧縮されていても読み込めます。',
  },
});

/** Whether the file is simply something else, as many in a folder are. */
export const isUnrelated = ({ code }: Problem): boolean =>
  ['unknown-format', 'empty-file'].includes(code.text);

export const missingPart = defineRefusal('missing-part', {
  cause: {
    en: 'The backup is made of several files, and {part} is not among them.',
    ja: 'このバックアップは複数のファイルで構成されますが、{part} がありません。',
  },
  wayOut: {
    en: 'Ask for the whole folder, and open the folder.',
    ja: 'フォルダごと送ってもらい、そのフォルダを開いてください。',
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
