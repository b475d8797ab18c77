import { checkNames, commandsFor, instructionsOf, redisStep } from '../../model/export.ts';
import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { ExportGuide, ExportOrder, ExportStep, ExportTarget } from '../../model/remedy.ts';
import { orStop, psQuote, shQuote, words, type Commands } from '../../model/shell.ts';
import { howToSend } from '../../model/shareable-route.ts';
import { plain } from '../../model/tagged.ts';
import { redisExport } from './export-redis.ts';
import { siteCommands } from './export-site.ts';
import { cacheColumns, sessionColumns } from '../load/tables.ts';

const say = defineMessages('aspnet.export', {
  opening: {
    en: 'To look into this, we need the following from your ASP.NET site. Please paste each block of commands below into the shell, whole. They only read, and the site can keep running.',
    ja: '調査のため、ASP.NET サイトの以下の資料の取得をお願いいたします。コマンドは、ブロックごとにまとめてシェルに貼り付けて実行してください。読み取りのみですので、サイトを停止する必要はありません。',
  },
  now: {
    en: 'Please capture while the trouble lasts: a session is deleted once it times out, by default after 20 minutes.',
    ja: 'セッションはタイムアウト（既定は 20 分）で削除されるため、事象が起きている間に取得してください。',
  },
  database: { en: 'The session database (SQL Server)', ja: 'セッションのデータベース（SQL Server）' },
  databaseNote: {
    en: "Exports the sessions. Set server and database to those of the site's connection string. For ASP.NET Core, also set cacheTable to the SchemaName and TableName of AddDistributedSqlServerCache, as in dbo.SessionCache. Otherwise leave it empty; if the tables are then not found in ASPState, they are in tempdb. bcp must be on the PATH; add -u if bcp 18 rejects the server's own certificate.",
    ja: 'セッションを出力します。server と database の値は、サイトの接続文字列に合わせて書き換えてください。ASP.NET Core の場合は、cacheTable に AddDistributedSqlServerCache の SchemaName と TableName を dbo.SessionCache のように指定します。それ以外では空のままにし、ASPState にテーブルがない場合は tempdb を指定してください。bcp にパスが通っている必要があります。bcp 18 で自己署名証明書のエラーになる場合は -u を追加してください。',
  },
  redisNote: {
    en: "Reads the sessions a few at a time, without any other system's keys. If there is no password, just press Enter. redis-cli must be on the PATH; add --tls to it if needed. If a cloud service refuses scripts, use that service's export to an RDB file.",
    ja: 'セッションを少しずつ読み取ります。他のシステムのキーは含みません。パスワードがない場合は、そのまま Enter キーを押してください。redis-cli にパスが通っている必要があります。TLS の場合は redis-cli に --tls を追加してください。クラウドサービスでスクリプトが拒否される場合は、そのサービスの RDB ファイルへのエクスポート機能をご利用ください。',
  },
  site: { en: 'The site’s configuration and source', ja: 'サイトの構成ファイルとソースコード' },
  siteNote: {
    en: 'Run this on the web server, after changing source to the folder that holds web.config. For ASP.NET Core, or if the code is not deployed there, use the project’s folder, with its Program.cs, appsettings and Dockerfile. In the copies of settings files, passwords, tokens and keys become xxxx. Please look through the copies, and overwrite in the same way any secret that is left, above all in the code.',
    ja: 'Web サーバで、source の値を web.config のあるフォルダに書き換えて実行してください。ASP.NET Core の場合や、サーバにソースコードがない場合は、プロジェクトのフォルダ（Program.cs、appsettings、Dockerfile を含むもの）を指定してください。設定ファイルのコピーでは、パスワード、トークン、キーが xxxx に置き換わります。コピーの内容を確認し、ソースコード内などに秘密情報が残っていれば、同じように xxxx に書き換えてください。',
  },
  closing: {
    en: 'Please zip the folder {folder} and send it, with the time at which you ran the commands. It may hold session ids and data that users entered, so please use a secure channel.',
    ja: '作成された {folder} フォルダを ZIP にまとめ、実行した日時とあわせてお送りください。セッション ID やユーザの入力内容が含まれる場合がありますので、安全な方法でお送りください。',
  },
});

const noSuchStore = defineRefusal('bad-export-store', {
  cause: {
    en: 'ASP.NET sessions are read from SQL Server or Redis only.',
    ja: 'ASP.NET のセッションは、SQL Server か Redis からのみ取得できます。',
  },
  wayOut: {
    en: 'Give --dbms sqlserver or redis, or none for InProc and StateServer.',
    ja: '--dbms に sqlserver か redis を、InProc と StateServer では none を指定してください。',
  },
});

const folder = 'aspnet-export';

/** FOR JSON would write bytes as Base64. */
const selected = (column: string) =>
  /^(?:SessionItem|Value)/.test(column)
    ? `CONVERT(varchar(max), CONVERT(varbinary(max), ${column}), 1) AS ${column}`
    : column;

const rowsOf = (columns: readonly string[], table: string) =>
  `SELECT (SELECT ${columns.map(selected).join(', ')} FOR JSON PATH, INCLUDE_NULL_VALUES, WITHOUT_ARRAY_WRAPPER) FROM ${table}`;

/** sqlcmd and SSMS cut long values; bcp does not. Only the site's owner knows the name of Core's table. */
function tableCommands({ host = 'localhost', port, user, database = 'ASPState' }: ExportOrder): Commands {
  const server = port === undefined ? host : `${host},${String(port)}`;
  const tables = { ASPStateTempSessions: sessionColumns, ASPStateTempApplications: ['AppId', 'AppName'] };
  const exports = (...options: string[]) => {
    const bcp = (query: string, name: string) =>
      `  bcp "${query}" ${words('queryout', `${name}.jsonl`)} -S "$server" -d "$database" ${words(...options)}`;
    return {
      core: [bcp(rowsOf(cacheColumns, '$cacheTable'), 'SessionCache')],
      classic: Object.entries(tables).map(([name, columns]) => bcp(rowsOf(columns, `dbo.${name}`), name)),
    };
  };
  const variables = Object.entries({ server, database, cacheTable: '' });
  const [windows, linux] = [
    exports('-w', ...(user ? ['-U', user] : ['-T'])),
    exports('-c', '-U', user ?? 'sa'),
  ];
  const checked = (lines: string[]) => lines.flatMap((line) => [line, `  ${orStop('bcp')}`]);
  return {
    windows: [
      ...variables.map(([name, value]) => `$${name} = ${psQuote(value)}`),
      ...['if ($cacheTable) {', ...checked(windows.core), '} else {', ...checked(windows.classic), '}'],
    ],
    linux: [
      ...variables.map(([name, value]) => `${name}=${shQuote(value)}`),
      ...['if [ -n "$cacheTable" ]; then', ...linux.core, 'else', ...linux.classic, 'fi'],
    ],
  };
}

export function exportGuide(order: ExportOrder): ExportGuide {
  checkNames(order);
  function storeStep(id: ExportTarget): ExportStep {
    if (id === 'redis') return redisStep(order, folder, say.redisNote(), redisExport);
    if (id !== 'sqlserver') throw noSuchStore();
    const commands = commandsFor(order, folder, tableCommands(order));
    return { id, title: say.database(), note: say.databaseNote(), commands };
  }
  // A site on the Framework runs on IIS, wherever its store does.
  const platforms = [...new Set(['windows' as const, ...order.platforms])];
  const commands = commandsFor({ ...order, platforms }, folder, siteCommands);
  const steps = [
    ...order.targets.map(storeStep),
    { id: 'site' as const, title: say.site(), note: say.siteNote(), commands },
  ];
  const urgency = order.targets.length > 0 ? [say.now()] : [];
  return {
    steps,
    message: [
      say.opening(),
      ...urgency,
      ...instructionsOf(steps),
      ...howToSend(order, folder, say.closing({ folder: plain(folder) })),
    ],
  };
}
