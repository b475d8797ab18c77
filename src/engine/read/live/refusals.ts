import { defineRefusal } from '../../model/refusal.ts';

// A server's own words may quote an account or a value, so none of these repeats them.

export const unknownHost = defineRefusal('unknown-host', {
  cause: { en: 'The host name in {server} is not known.', ja: '{server} のホスト名を解決できません。' },
  wayOut: {
    en: 'Check its spelling, and that this computer is on the network or VPN where the name is known.',
    ja: 'ホスト名のつづりと、その名前を解決できるネットワークや VPN に接続していることを確認してください。',
  },
});

export const portClosed = defineRefusal('port-closed', {
  cause: { en: 'Nothing accepts connections at {server}.', ja: '{server} への接続が拒否されました。' },
  wayOut: {
    en: 'Check the port, and that the server is running and listens on that address.{kind, select, mssql { SQL Server Express is installed with TCP/IP off: turn it on in SQL Server Configuration Manager, and restart the service.} other {}}',
    ja: 'ポート番号と、サーバが起動していてそのアドレスで待ち受けていることを確認してください。{kind, select, mssql {SQL Server Express は既定で TCP/IP が無効です。SQL Server 構成マネージャーで有効にし、サービスを再起動してください。} other {}}',
  },
});

export const noAnswer = defineRefusal('no-answer', {
  cause: { en: '{server} did not answer in time.', ja: '{server} から時間内に応答がありませんでした。' },
  wayOut: {
    en: 'Check the host, port, firewall and TLS setting. For a busy or locked server, try later or raise “timeout”.',
    ja: 'ホスト、ポート、ファイアウォール、TLS の設定を確認してください。サーバが高負荷またはロック中の場合は、時間をおくか「timeout」を延ばしてください。',
  },
});

export const wrongServer = defineRefusal('wrong-server', {
  cause: {
    en: 'What answers at {server} does not speak as {store} does.',
    ja: '{server} の応答は {store} のものではありません。',
  },
  wayOut: {
    en: 'Check the port, the kind of server and whether it uses TLS.{kind, select, redis {} other { In an ADO.NET string, name the kind with Dbms=PostgreSQL, MySQL or SQLServer.}}',
    ja: 'ポート番号、サーバの種類、TLS の有無を確認してください。{kind, select, redis {} other {ADO.NET の接続文字列では、Dbms=PostgreSQL、MySQL、SQLServer で種類を指定できます。}}',
  },
});

export const connectionLost = defineRefusal('connection-lost', {
  cause: { en: 'The connection to {server} was lost.', ja: '{server} との接続が切れました。' },
  wayOut: {
    en: 'Check the network and the server, and connect again.',
    ja: 'ネットワークとサーバの状態を確認し、接続し直してください。',
  },
});

export const wrongPassword = defineRefusal('wrong-password', {
  cause: {
    en: '{server} did not accept the user name and password.',
    ja: '{server} でユーザ名またはパスワードが受け付けられませんでした。',
  },
  wayOut: {
    en: '{kind, select, redis {Check the password. Give a user name only if the server has ACL users.} mssql {Check both, the database’s name, and that the account may log in from this computer.} other {Check both, and that the account may log in from this computer.}}',
    ja: '{kind, select, redis {パスワードを確認してください。ユーザ名は、サーバに ACL ユーザがある場合にだけ指定します。} other {ユーザ名とパスワード、{kind, select, mssql {データベース名、} other {}}およびこのコンピュータからのログインが許可されていることを確認してください。}}',
  },
});

export const sentinelPassword = defineRefusal('wrong-sentinel-password', {
  cause: {
    en: 'The Sentinel at {server} did not accept the user name and password.',
    ja: '{server} の Sentinel でユーザ名またはパスワードが受け付けられませんでした。',
  },
  wayOut: {
    en: 'Give its own, as “sentinelUser” and “sentinelPassword”.',
    ja: 'Sentinel 用の値を「sentinelUser」と「sentinelPassword」で指定してください。',
  },
});

export const hostNotAllowed = defineRefusal('host-not-allowed', {
  cause: {
    en: '{server} does not let this account connect from this computer, or not without TLS.',
    ja: '{server} は、このコンピュータからの接続、または TLS なしの接続を、このアカウントに許可していません。',
  },
  wayOut: {
    en: 'Turn TLS on, use an SSH tunnel, or have the host allowed ({kind, select, postgres {pg_hba.conf} mysql {the account’s host} redis {protected mode} other {Azure’s firewall}}).',
    ja: 'TLS を有効にするか、SSH トンネルを使うか、接続元を許可してもらってください（{kind, select, postgres {pg_hba.conf} mysql {アカウントのホスト} redis {protected mode} other {Azure のファイアウォール}}）。',
  },
});

export const noPermission = defineRefusal('no-permission', {
  cause: {
    en: 'The account lacks a permission that reading {server} needs.',
    ja: '{server} の読み取りに必要な権限がアカウントにありません。',
  },
  wayOut: {
    en: 'Have it given the read permissions listed on the Connect screen and in docs/live.md.',
    ja: '「接続」画面または docs/live.md に記載の読み取り権限を付与してもらってください。',
  },
});

export const unknownDatabase = defineRefusal('unknown-database', {
  cause: { en: '{server} has no such database.', ja: '{server} に、指定したデータベースがありません。' },
  wayOut: {
    en: 'Check its name and letter case, or for Redis its number. A Redis cluster has only database 0.',
    ja: 'データベース名（大文字と小文字の別を含む）、Redis では番号を確認してください。Redis Cluster で使えるのは 0 番だけです。',
  },
});

export const missingTable = defineRefusal('missing-table', {
  cause: {
    en: 'The database has no table {table} with the expected columns, or the account may not see it.',
    ja: 'データベースに、想定する列を持つ {table} テーブルがないか、アカウントに参照権限がありません。',
  },
  wayOut: {
    en: 'Check the names of the database and schema, and that the account has SELECT permission on the table.',
    ja: 'データベース名とスキーマ名、およびこのテーブルの SELECT 権限を確認してください。',
  },
});

export const severalTables = defineRefusal('several-tables', {
  cause: {
    en: 'Several tables have the columns of a session store: {names}.',
    ja: 'セッションの保存先と同じ列を持つテーブルが複数あります: {names}。',
  },
  wayOut: {
    en: 'Connect with an account that may read only the one in use, or export that table.',
    ja: '使用中のテーブルだけを読み取れるアカウントで接続するか、そのテーブルをエクスポートしてください。',
  },
});

export const severalSchemas = defineRefusal('several-schemas', {
  cause: {
    en: 'Sessions are kept in several schemas: {names}.',
    ja: 'セッションを持つスキーマが複数あります: {names}',
  },
  wayOut: { en: 'Name one as “schema”.', ja: 'いずれか 1 つを「schema」で指定してください。' },
});

export const unreadableFile = defineRefusal('unreadable-key-file', {
  cause: {
    en: 'The file given as “{name}” cannot be read, or is not of that kind.',
    ja: '「{name}」に指定したファイルを読み込めないか、形式が違います。',
  },
  wayOut: {
    en: 'Give the full path of {name, select, sshKey {a private key in OpenSSH or PEM form} other {a PEM certificate}}.',
    ja: '{name, select, sshKey {OpenSSH 形式または PEM 形式の秘密鍵} other {PEM 形式の証明書}}をフルパスで指定してください。',
  },
});

export const serverRefused = defineRefusal('server-refused', {
  cause: {
    en: '{server} answered with the error {code}.',
    ja: '{server} がエラー {code} を返しました。',
  },
  wayOut: {
    en: 'Look it up in the server’s log. If the server is starting, failing over or moving data, try again later.',
    ja: 'サーバのログで詳細を確認してください。起動中、フェイルオーバ中、データ移動中の場合は、時間をおいて再実行してください。',
  },
});

export const unknownService = defineRefusal('unknown-service', {
  cause: {
    en: 'The Sentinel at {server} watches no master of the given name.',
    ja: '{server} の Sentinel は、指定した名前のマスタを監視していません。',
  },
  wayOut: {
    en: 'Give the name that follows “sentinel monitor” in sentinel.conf as “sentinel”.',
    ja: 'sentinel.conf の「sentinel monitor」に続く名前を「sentinel」で指定してください。',
  },
});
