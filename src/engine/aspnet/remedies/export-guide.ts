import { checkNames, commandsFor, instructionsOf, redisStep } from '../../model/export.ts';
import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { ExportGuide, ExportOrder, ExportStep, ExportTarget } from '../../model/remedy.ts';
import { orStop, words, type Commands } from '../../model/shell.ts';
import { plain } from '../../model/tagged.ts';
import { siteCommands } from './export-site.ts';
import { sessionColumns } from '../load/tables.ts';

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
    en: "Exports the sessions and the names of the applications. Change the server and database to those of sqlConnectionString in web.config; if the tables are not found in ASPState, they are in tempdb. bcp must be on the PATH; add -u if bcp 18 rejects the server's own certificate.",
    ja: 'セッションとアプリケーション名を出力します。サーバ名とデータベース名は、web.config の sqlConnectionString に合わせて書き換えてください。ASPState にテーブルがない場合は tempdb を指定してください。bcp にパスが通っている必要があります。bcp 18 で自己署名証明書のエラーになる場合は -u を追加してください。',
  },
  redisNote: {
    en: "Takes a snapshot of the whole server, so it includes the keys of any other system that shares it. Add --askpass if there is a password, and --tls if needed. If a cloud service refuses it, use that service's export to an RDB file.",
    ja: 'サーバ全体のスナップショットを取得します。他のシステムと共用している場合は、そのキーも含まれます。パスワードがある場合は --askpass を、TLS の場合は --tls を追加してください。クラウドサービスで拒否される場合は、そのサービスの RDB ファイルへのエクスポート機能をご利用ください。',
  },
  site: { en: 'The site’s configuration and source', ja: 'サイトの構成ファイルとソースコード' },
  siteNote: {
    en: 'Run this on the web server, after changing $source to the folder that holds web.config. If the code is not deployed there, use the project’s folder. In the copies of .config files, passwords, access keys and machineKey keys become xxxx. Please look through the copies, and overwrite in the same way any secret that is left, above all in the code.',
    ja: 'Web サーバで、$source の値を web.config のあるフォルダに書き換えて実行してください。サーバにソースコードがない場合は、プロジェクトのフォルダを指定してください。.config ファイルのコピーでは、パスワード、アクセスキー、machineKey のキーが xxxx に置き換わります。コピーの内容を確認し、ソースコード内などに秘密情報が残っていれば、同じように xxxx に書き換えてください。',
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
  column.startsWith('SessionItem')
    ? `CONVERT(varchar(max), CONVERT(varbinary(max), ${column}), 1) AS ${column}`
    : column;

/** sqlcmd and SSMS cut long values; bcp does not. */
function tableCommands({ host = 'localhost', port, user, database = 'ASPState' }: ExportOrder): Commands {
  const server = port === undefined ? host : `${host},${String(port)}`;
  const tables = { ASPStateTempSessions: sessionColumns, ASPStateTempApplications: ['AppId', 'AppName'] };
  const bcp = (...options: string[]) =>
    Object.entries(tables).map(([name, columns]) => {
      const row = `SELECT ${columns.map(selected).join(', ')} FOR JSON PATH, INCLUDE_NULL_VALUES, WITHOUT_ARRAY_WRAPPER`;
      const query = `SELECT (${row}) FROM dbo.${name}`;
      return words('bcp', query, 'queryout', `${name}.jsonl`, '-S', server, '-d', database, ...options);
    });
  return {
    windows: bcp('-w', ...(user ? ['-U', user] : ['-T'])).flatMap((line) => [line, orStop('bcp')]),
    linux: bcp('-c', '-U', user ?? 'sa'),
  };
}

function snapshotCommands(client: string[], hasLogin: boolean): Commands {
  const command = words(...client, ...(hasLogin ? ['--askpass'] : []), '--rdb', 'dump.rdb');
  return { windows: [command, orStop('redis-cli')], linux: [command] };
}

export function exportGuide(order: ExportOrder): ExportGuide {
  checkNames(order);
  function storeStep(id: ExportTarget): ExportStep {
    if (id === 'redis') return redisStep(order, folder, say.redisNote(), snapshotCommands);
    if (id !== 'sqlserver') throw noSuchStore();
    const commands = commandsFor(order, folder, tableCommands(order));
    return { id, title: say.database(), note: say.databaseNote(), commands };
  }
  // The site runs on IIS, wherever its store does.
  const commands = commandsFor({ ...order, platforms: ['windows'] }, folder, siteCommands);
  const steps = [
    ...order.targets.map(storeStep),
    { id: 'site' as const, title: say.site(), note: say.siteNote(), commands },
  ];
  const urgency = order.targets.length > 0 ? [say.now()] : [];
  return {
    steps,
    message: [say.opening(), ...urgency, ...instructionsOf(steps), say.closing({ folder: plain(folder) })],
  };
}
