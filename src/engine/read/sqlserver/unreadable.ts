import { defineMessages, type Params } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';

const causes = defineMessages('sqlserver.unreadable', {
  differential: {
    en: 'This is a differential backup of SQL Server: it holds only what changed after a full backup.',
    ja: 'SQL Server の差分バックアップです。完全バックアップの後に変更された部分しか含まれていません。',
  },
  log: {
    en: 'This is a transaction log backup of SQL Server: it holds no tables.',
    ja: 'SQL Server のトランザクションログバックアップです。テーブルは含まれていません。',
  },
  striped: {
    en: 'This is file {part} of {parts} of a striped backup of SQL Server, and holds only some of the pages.',
    ja: '{parts} 個のファイルに分割された SQL Server のバックアップ（ストライプ）の {part} 個目です。一部のページしか含まれていません。',
  },
  encrypted: {
    en: 'This is an encrypted backup of SQL Server.',
    ja: '暗号化された SQL Server のバックアップです。',
  },
  tde: {
    en: 'The database is encrypted with Transparent Data Encryption (TDE).',
    ja: 'データベースが透過的なデータ暗号化（TDE）で暗号化されています。',
  },
  compression: {
    en: 'The SQL Server backup is compressed by a method that cannot be read.',
    ja: 'SQL Server のバックアップが、対応していない方式で圧縮されています。',
  },
  old: {
    en: 'The database is from SQL Server 2005 or older.',
    ja: 'SQL Server 2005 以前のデータベースです。',
  },
  secondary: {
    en: 'The data is wholly or partly in another data file of the database (.mdf or .ndf).',
    ja: 'データの全部または一部が、同じデータベースの別のデータファイル（.mdf または .ndf）にあります。',
  },
  compressedTable: {
    en: 'Table {table} is stored with row, page or columnstore compression.',
    ja: 'テーブル {table} は、行圧縮、ページ圧縮、列ストアのいずれかで格納されています。',
  },
  inMemory: {
    en: 'Table {table} is memory-optimized, so its rows are not in the data files.',
    ja: 'テーブル {table} はメモリ最適化テーブルのため、行がデータファイルに格納されていません。',
  },
  column: {
    en: 'Column {column} of table {table} is stored in a way that cannot be read.',
    ja: 'テーブル {table} の列 {column} は、対応していない形式で格納されています。',
  },
  codePage: {
    en: 'The code page of the collation of column {column} of table {table} is not known.',
    ja: 'テーブル {table} の列 {column} は、照合順序のコードページが不明です。',
  },
  scriptWithoutData: {
    en: 'The SQL Server script holds no rows: it has only definitions, or its tables are empty.',
    ja: 'SQL Server のスクリプトに行が含まれていません。定義だけが出力されたか、テーブルが空です。',
  },
  dacpac: {
    en: 'This is a .dacpac: it holds the definitions of a SQL Server database, and no rows.',
    ja: '.dacpac ファイルです。SQL Server のデータベースの定義だけで、行は含まれていません。',
  },
});

const waysOut = defineMessages('sqlserver.wayOut', {
  fullBackup: {
    en: "Ask for a full backup in one file: \"BACKUP DATABASE [name] TO DISK = N''new.bak'' WITH COPY_ONLY\".",
    ja: "「BACKUP DATABASE [データベース名] TO DISK = N''new.bak'' WITH COPY_ONLY」で、完全バックアップを 1 つのファイルに取得してもらってください。",
  },
  plainBackup: {
    en: 'Ask for a full backup taken "WITH COPY_ONLY, NO_COMPRESSION" and without ENCRYPTION, or for a .bacpac.',
    ja: 'ENCRYPTION を付けずに「WITH COPY_ONLY, NO_COMPRESSION」で取得した完全バックアップか、.bacpac を送ってもらってください。',
  },
  bacpac: {
    en: 'Ask for a .bacpac, made in SSMS with Tasks > Export Data-tier Application.',
    ja: 'SSMS の［タスク］>［データ層アプリケーションのエクスポート］で作成した .bacpac を送ってもらってください。',
  },
  script: {
    en: 'In SSMS use Tasks > Generate Scripts, and under Advanced set "Types of data to script" to "Schema and data".',
    ja: 'SSMS の［タスク］>［スクリプトの生成］で、［詳細設定］の［スクリプトを作成するデータの種類］を［スキーマとデータ］にして出力してください。',
  },
  encoding: {
    en: 'Name it, as in --encoding cp932.',
    ja: '--encoding cp932 のように指定してください。',
  },
});

const wayOutOf: Record<keyof typeof causes, keyof typeof waysOut> = {
  differential: 'fullBackup',
  log: 'fullBackup',
  striped: 'fullBackup',
  secondary: 'fullBackup',
  encrypted: 'plainBackup',
  compression: 'plainBackup',
  tde: 'bacpac',
  dacpac: 'bacpac',
  compressedTable: 'bacpac',
  old: 'script',
  inMemory: 'script',
  column: 'script',
  scriptWithoutData: 'script',
  codePage: 'encoding',
};

/** For a sound file that is of no use here. The shared code keeps it from counting as a damaged source. */
export const unreadable = (cause: keyof typeof causes, params?: Params): Refusal =>
  new Refusal({
    code: plain('unsupported-format'),
    cause: causes[cause](params),
    wayOut: waysOut[wayOutOf[cause]](),
  });
