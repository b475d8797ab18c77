import { defineMessages } from '../model/message.ts';
import { defineRefusal, type Refusal } from '../model/refusal.ts';

const names = defineMessages('unsupported.name', {
  packed: {
    en: '7z, RAR, LZH, CAB, bzip2, xz or a split zip',
    ja: '7z、RAR、LZH、CAB、bzip2、xz、分割された zip のいずれか',
  },
  lockedZip: { en: 'zip with a password', ja: 'パスワード付きの zip' },
  zipMethod: {
    en: 'zip compressed by a method other than Deflate, such as Deflate64',
    ja: 'Deflate 以外の方式（Deflate64 など）で圧縮された zip',
  },
  zstdOptions: {
    en: 'zstd with a dictionary, or with a window over 128 MB',
    ja: '辞書、または 128 MB を超えるウィンドウを使用した zstd',
  },
  nested: { en: 'compression nested more than 4 times', ja: '5 重以上に重ねた圧縮' },
  savedCase: {
    en: 'saved case that is compressed, piped or among other files',
    ja: '圧縮された、パイプで渡された、または他のファイルと一緒に渡された保存済みのケース',
  },
  archiveVersion: {
    en: 'pg_dump archive outside versions 1.12 to 1.16',
    ja: 'バージョン 1.12～1.16 以外の pg_dump アーカイブ',
  },
  redisRecord: { en: 'Redis record of an unknown type', ja: '種類が不明な Redis のレコード' },
  reencoded: {
    en: 'binary backup converted to text, as the > of PowerShell does',
    ja: 'PowerShell の > などでテキストに変換されたバイナリのバックアップ',
  },
});

const waysOut = defineMessages('unsupported.wayOut', {
  openCase: {
    en: 'Open the .loupe file itself, unpacked and alone.',
    ja: '.loupe ファイルそのものを、展開した状態で単独で開いてください。',
  },
  unpack: {
    en: 'Unpack it, and open the backup inside.',
    ja: '展開してから、中のバックアップを開いてください。',
  },
  unlock: {
    en: 'Unpack it with its password, and open the folder.',
    ja: 'パスワードを使って展開し、そのフォルダを開いてください。',
  },
  restore: {
    en: 'Convert it with "pg_restore -f dump.sql BACKUP", and open dump.sql.',
    ja: '「pg_restore -f dump.sql バックアップ名」で変換し、dump.sql を開いてください。',
  },
  ownServer: {
    en: 'Check the file with redis-check-rdb. If it is sound, take a snapshot without keys of newer types.',
    ja: 'redis-check-rdb でファイルを検査してください。問題がなければ、新しい型のキーを除いてスナップショットを取り直してください。',
  },
  writeDirectly: {
    en: 'It cannot be repaired. Take it again without >, as in "pg_dump -Fc -f FILE".',
    ja: '修復はできません。「pg_dump -Fc -f ファイル名」のように、> を使わずに取り直してください。',
  },
});

const refusal = defineRefusal('unsupported-format', {
  cause: { en: 'This format cannot be read: {format}.', ja: 'この形式は読み込めません: {format}。' },
  wayOut: { en: '{wayOut}', ja: '{wayOut}' },
});

export function unsupported(format: keyof typeof names, wayOut: keyof typeof waysOut): Refusal {
  return refusal({ format: names[format](), wayOut: waysOut[wayOut]() });
}
