import { defineRefusal, type Refusal } from '../../model/refusal.ts';

/** Ends the whole load. Any other refusal only makes its own source partial. */
export class Abort extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export const severalCaptures = defineRefusal('several-captures', {
  cause: {
    en: 'This file and {other} both hold {what}. Mixing two captures would give false findings.',
    ja: 'このファイルと {other} の両方に {what} が含まれています。別々に取得したデータが混在すると、正しく判定できません。',
  },
  wayOut: { en: 'Open one capture at a time.', ja: '取得データを 1 つずつ開いてください。' },
});

export const repeatedTable = defineRefusal('repeated-table', {
  cause: {
    en: 'The file holds {table} more than once. Mixing two captures would give false findings.',
    ja: 'このファイルには {table} が複数回含まれています。別々に取得したデータが混在すると、正しく判定できません。',
  },
  wayOut: {
    en: 'Export the table once, with a single query, and open that.',
    ja: 'テーブルを 1 つのクエリで 1 回だけ出力し、そのファイルを開いてください。',
  },
});

export const severalDatabases = defineRefusal('several-databases', {
  cause: {
    en: 'The file holds sessions in several databases: {names}.',
    ja: 'このファイルには、セッションを持つデータベースが複数あります: {names}',
  },
  wayOut: {
    en: 'Choose one. On the command line, add --database NAME.',
    ja: 'いずれか 1 つを選んでください。コマンドラインでは --database 名前 を指定します。',
  },
});

export const badCell = defineRefusal('bad-cell', {
  cause: {
    en: 'The column {column} is empty or holds something that it cannot hold. Such rows were left out.',
    ja: '{column} 列の値が空か、形式が正しくありません。該当する行は読み込んでいません。',
  },
  wayOut: {
    en: 'Ask for the backup again, and pass it on without opening or editing it.',
    ja: 'バックアップを取り直し、開いたり編集したりせずに送ってもらってください。',
  },
});

export const repeatedKey = defineRefusal('repeated-key', {
  cause: {
    en: 'The row has the owner, key and page of an earlier row, which the table does not allow. Such rows were left out.',
    ja: '所有者、キー、ページがすべて同じ行が重複しています。このテーブルでは重複しないはずのため、該当する行は読み込んでいません。',
  },
  wayOut: {
    en: 'The file may join several exports, or come from a query with a join. Ask for one export of the table alone.',
    ja: '複数の出力を連結したか、結合を含むクエリの結果の可能性があります。このテーブルだけを 1 回で出力してもらってください。',
  },
});

export const besideSnapshot = defineRefusal('aof-beside-snapshot', {
  cause: {
    en: 'This AOF was left aside, since Redis was read from {other}. The AOF may hold later writes.',
    ja: 'Redis の内容は {other} から読み込んだため、この AOF は使用していません。AOF には、より新しい書き込みが含まれる場合があります。',
  },
  wayOut: {
    en: 'To use the AOF, open it without the snapshot.',
    ja: 'AOF を使う場合は、スナップショットを含めずに開いてください。',
  },
});

export const nothingWanted = defineRefusal('no-sessions', {
  cause: {
    en: 'No session data was found: there is no session table of Pleasanter or ASP.NET, no session key of Redis, and no ASP.NET site.',
    ja: 'セッションのデータが見つかりません。プリザンターや ASP.NET のセッションのテーブル、Redis のセッションのキー、ASP.NET のサイトのいずれも含まれていません。',
  },
  wayOut: {
    en: "Open a backup of Pleasanter's whole database with its data, Redis's dump.rdb, or an export of SysLogs. The Parameters folder goes with one of these. For ASP.NET, open an export of ASPStateTempSessions or of the cache table, dump.rdb, or the site's folder. A browser's HAR file or the log of an ASP.NET Core application can be opened too.",
    ja: 'プリザンターのデータベース全体のバックアップ（データを含むもの）、Redis の dump.rdb、または SysLogs のエクスポートを開いてください。Parameters フォルダは、これらと一緒に開きます。ASP.NET の場合は、ASPStateTempSessions かキャッシュのテーブルのエクスポート、dump.rdb、またはサイトのフォルダを開いてください。ブラウザの HAR ファイルや、ASP.NET Core アプリケーションのログも開けます。',
  },
});

export const emptyRedis = defineRefusal('empty-redis', {
  cause: {
    en: 'This Redis database holds no sessions.',
    ja: 'この Redis のデータベースにセッションがありません。',
  },
  wayOut: {
    en: 'Check the database number, and that the application keeps its sessions there (for Pleasanter, UseKeyValueStore).',
    ja: 'データベース番号と、アプリケーションがこの Redis にセッションを保存する設定（プリザンターでは UseKeyValueStore）になっているかを確認してください。',
  },
});

export const emptyStore = defineRefusal('empty-store', {
  cause: { en: 'The table {table} has no rows.', ja: '{table} テーブルに行がありません。' },
  wayOut: {
    en: "If sessions are kept in Redis (UseKeyValueStore), open Redis's dump.rdb with it. Otherwise ask for a backup that includes this table's data.",
    ja: 'セッションを Redis に保存している場合（UseKeyValueStore）は、Redis の dump.rdb も一緒に開いてください。そうでない場合は、このテーブルのデータを含むバックアップを依頼してください。',
  },
});

export const noSuchDatabase = defineRefusal('no-such-database', {
  cause: {
    en: 'No sessions were found in a database named {name}.',
    ja: '{name} という名前のデータベースにセッションが見つかりません。',
  },
  wayOut: {
    en: 'Leave out --database to see which databases hold sessions.',
    ja: '--database を指定せずに実行すると、セッションを持つデータベースを確認できます。',
  },
});

export const notSettings = defineRefusal('not-settings', {
  cause: {
    en: 'The file is JSON, but not an object of settings.',
    ja: 'このファイルは JSON ですが、設定のオブジェクトではありません。',
  },
  wayOut: {
    en: 'Ask for the file again, as it is on the server.',
    ja: 'サーバにあるファイルを、そのまま送り直してもらってください。',
  },
});

export const foreignSettings = defineRefusal('foreign-parameters', {
  cause: {
    en: "These are Pleasanter's parameters, and the case is of another system. They were left aside.",
    ja: 'プリザンターのパラメータですが、このケースは別のシステムのものであるため、使用していません。',
  },
  wayOut: {
    en: "Open them with Pleasanter's own backup or dump.rdb.",
    ja: 'プリザンターのバックアップまたは dump.rdb と一緒に開いてください。',
  },
});

export const notUtf8 = defineRefusal('not-utf8', {
  cause: {
    en: 'The text is not in the encoding that the file declares, as when an editor has saved it again. Such rows were left out.',
    ja: 'ファイルの宣言と実際の文字コードが異なります（エディタで保存し直した場合など）。該当する行は読み込んでいません。',
  },
  wayOut: {
    en: 'Name its encoding, as in --encoding shift_jis, or ask for the original file.',
    ja: '--encoding shift_jis のように文字コードを指定するか、元のファイルを送ってもらってください。',
  },
});
