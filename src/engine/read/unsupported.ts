import { defineMessages } from '../model/message.ts';
import { defineRefusal, type Refusal } from '../model/refusal.ts';

const names = defineMessages('unsupported.name', {
  bak: { en: 'SQL Server backup (.bak)', ja: 'SQL Server のバックアップ（.bak）' },
  mdf: { en: 'SQL Server data file (.mdf)', ja: 'SQL Server のデータファイル（.mdf）' },
  tsql: { en: 'SQL Server script', ja: 'SQL Server のスクリプト' },
  zip: { en: 'zip archive (.zip, .bacpac, .xlsx)', ja: 'zip 形式（.zip、.bacpac、.xlsx）' },
  tar: { en: 'tar archive', ja: 'tar 形式' },
  directory: { en: 'pg_dump directory format', ja: 'pg_dump のディレクトリ形式' },
  lz4: { en: 'LZ4 compression', ja: 'LZ4 圧縮' },
  zstd: { en: 'zstd compression', ja: 'zstd 圧縮' },
  packed: { en: '7z, bzip2 or xz compression', ja: '7z、bzip2、xz のいずれかによる圧縮' },
  nested: { en: 'gzip nested too many times', ja: '何重にも重ねた gzip 圧縮' },
  archiveVersion: {
    en: 'pg_dump archive outside versions 1.12 to 1.16',
    ja: 'バージョン 1.12～1.16 以外の pg_dump アーカイブ',
  },
  aof: { en: 'Redis append-only file (AOF)', ja: 'Redis の追記専用ファイル（AOF）' },
  redisRecord: { en: 'Redis record of an unknown type', ja: '種類が不明な Redis のレコード' },
  reencoded: {
    en: 'binary backup converted to text, as the > of PowerShell does',
    ja: 'PowerShell の > などでテキストに変換されたバイナリのバックアップ',
  },
});

const waysOut = defineMessages('unsupported.wayOut', {
  otherStore: {
    en: 'This version reads backups of PostgreSQL, MySQL and Redis. Use one of those.',
    ja: 'このバージョンで読み込めるのは PostgreSQL、MySQL、Redis のバックアップです。いずれかを指定してください。',
  },
  unpack: {
    en: 'Unpack it, and open the backup inside.',
    ja: '展開してから、中のバックアップを開いてください。',
  },
  unzip: {
    en: 'If it holds a PostgreSQL, MySQL or Redis backup, unpack it and open that.',
    ja: 'PostgreSQL、MySQL、Redis のバックアップが入っている場合は、展開してから開いてください。',
  },
  untar: {
    en: 'If pg_dump made it, convert it with "pg_restore -f dump.sql FILE". Otherwise unpack it.',
    ja: 'pg_dump で作成した場合は「pg_restore -f dump.sql ファイル名」で変換してください。それ以外の場合は展開してください。',
  },
  restore: {
    en: 'Convert it with "pg_restore -f dump.sql BACKUP", and open dump.sql.',
    ja: '「pg_restore -f dump.sql バックアップ名」で変換し、dump.sql を開いてください。',
  },
  snapshot: {
    en: 'Take a snapshot with "redis-cli --rdb dump.rdb", and open that.',
    ja: '「redis-cli --rdb dump.rdb」でスナップショットを取得し、そのファイルを開いてください。',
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
