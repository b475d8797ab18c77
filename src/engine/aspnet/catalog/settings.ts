import type { KeyArticle } from '../../model/catalog.ts';
import { defineMessages } from '../../model/message.ts';
import { code } from '../../model/tagged.ts';
import { article, type Topic } from './article.ts';

const say = defineMessages('aspnet.catalog.settings', {
  category: { en: 'Settings in web.config', ja: 'web.config の設定' },
  unset: { en: 'Set in {element}. Unset by default.', ja: '{element} で設定します。既定では未設定です。' },
  preset: {
    en: 'Set in {element}. The default is {value}.',
    ja: '{element} で設定します。既定値は {value} です。',
  },
});

function setting(id: string, preset: string | null, topic: Topic, where = '<sessionState>'): KeyArticle {
  const element = code(where);
  const scope = preset === null ? say.unset({ element }) : say.preset({ element, value: code(preset) });
  return article(`setting-${id}`, topic, { category: say.category(), scope });
}

export const settingArticles: KeyArticle[] = [
  setting('mode', 'InProc', {
    pattern: 'mode',
    title: { en: 'Where sessions are kept', ja: 'セッションの保存先' },
    purpose: {
      en: 'InProc keeps live objects in the worker process. StateServer, SQLServer and Custom keep bytes outside it, which survive a recycle and serve a farm. Off turns sessions off.',
      ja: 'InProc はワーカープロセス内にオブジェクトのまま保持します。StateServer、SQLServer、Custom はプロセスの外に保存するため、リサイクル後も残り、Web ファームでも共有できます。Off は無効です。',
    },
    trouble: {
      en: 'InProc loses every session at each recycle. After leaving it, writes on ReadOnly pages are lost and Session_End never runs.',
      ja: 'InProc ではリサイクルのたびに全セッションが消えます。InProc 以外では、ReadOnly のページでの書き込みは失われ、Session_End は呼ばれなくなります。',
    },
    symptoms: ['session-lost', 'changes-lost'],
  }),
  setting('timeout', '20', {
    pattern: 'timeout',
    title: { en: 'Idle time before expiry', ja: '期限切れまでの時間' },
    purpose: {
      en: 'Minutes without a request after which a session expires. Any request that passes the module with the id renews it.',
      ja: 'リクエストがないままこの分数が過ぎると期限切れになります。ID 付きでモジュールを通るリクエストは、すべて期限を延長します。',
    },
    trouble: {
      en: 'A short one ends sessions during a pause. A long one fills the store and keeps a stolen id useful.',
      ja: '短いと離席中にセッションが切れます。長いと保存先が肥大化し、盗まれた ID も長く使えてしまいます。',
    },
    symptoms: ['session-lost', 'database-grows'],
  }),
  setting('cookieless', 'UseCookies', {
    pattern: 'cookieless',
    title: { en: 'How the id travels', ja: 'ID の受け渡し方法' },
    purpose: {
      en: 'UseCookies sends the id in a cookie, and UseUri in the path, as /(S(id))/. UseDeviceProfile and AutoDetect use the path for browsers that seem to lack cookies.',
      ja: 'UseCookies は Cookie で、UseUri は /(S(id))/ の形のパスで ID を渡します。UseDeviceProfile と AutoDetect は、Cookie を使えないと判断したブラウザにだけパスを使います。',
    },
    trouble: {
      en: 'An id in a URL leaks through links and logs, and is dropped by an absolute link.',
      ja: 'URL の ID はリンクやログから漏れます。絶対パスのリンクをたどると ID が失われます。',
    },
    symptoms: ['wrong-session', 'id-changes', 'session-lost'],
  }),
  setting('cookie-name', 'ASP.NET_SessionId', {
    pattern: 'cookieName',
    title: { en: 'Name of the cookie', ja: 'Cookie の名前' },
    purpose: {
      en: 'The cookie’s path is /, so applications on one host that use the same name share the id, each with a session of its own.',
      ja: 'Cookie のパスは / です。同じホストで同じ名前を使うアプリケーションは ID を共有し、セッションは別々に持ちます。',
    },
    trouble: {
      en: 'When one application replaces or clears the cookie, the others lose their sessions.',
      ja: 'あるアプリケーションが Cookie を差し替えたり消したりすると、他のアプリケーションのセッションも切れます。',
    },
    symptoms: ['session-lost', 'id-changes'],
  }),
  setting('regenerate', 'true', {
    pattern: 'regenerateExpiredSessionId',
    title: { en: 'New id for an expired URL', ja: '期限切れ ID の再発行' },
    purpose: {
      en: 'Redirects a request whose URL holds an unknown id to a new one. It has no effect on cookies, and cannot protect a live id.',
      ja: '保存先にない ID を URL に含むリクエストを、新しい ID へリダイレクトします。Cookie には効果がなく、有効な ID も保護できません。',
    },
    trouble: {
      en: 'When false, all who follow one old link share a session.',
      ja: 'false にすると、同じ古いリンクを開いた全員が 1 つのセッションを共有します。',
    },
    symptoms: ['wrong-session'],
  }),
  setting('sql-connection', 'data source=localhost;Integrated Security=SSPI', {
    pattern: 'sqlConnectionString',
    title: { en: 'Connection to SQL Server', ja: 'SQL Server への接続' },
    purpose: {
      en: 'A connection string, or the name of one in <connectionStrings>. Its login needs only EXECUTE on the session procedures.',
      ja: '接続文字列、または <connectionStrings> 内の名前です。ログインに必要なのは、セッション用ストアドプロシージャの EXECUTE 権限だけです。',
    },
    trouble: {
      en: 'A password here is in clear unless the section is encrypted. Whoever can write to the store can run code on the web server.',
      ja: 'セクションを暗号化しないと、パスワードは平文のままです。保存先に書き込める人は、Web サーバ上でコードを実行できます。',
    },
    symptoms: ['session-lost'],
    errors: ['Unable to connect to SQL Server session database.'],
  }),
  setting('custom-database', 'false', {
    pattern: 'allowCustomSqlDatabase',
    title: { en: 'Database other than ASPState', ja: 'ASPState 以外のデータベース' },
    purpose: {
      en: 'Must be true for the connection string to name a database.',
      ja: '接続文字列でデータベースを指定するには true にします。',
    },
    trouble: {
      en: 'Otherwise the application does not start.',
      ja: 'false のまま指定すると、アプリケーションが起動しません。',
    },
    symptoms: [],
  }),
  setting('state-connection', 'tcpip=loopback:42424', {
    pattern: 'stateConnectionString',
    title: { en: 'Address of the state service', ja: 'ステートサーバのアドレス' },
    purpose: {
      en: 'The host and port of aspnet_state, which holds sessions in its memory. It has no authentication.',
      ja: 'セッションをメモリに保持する aspnet_state のホストとポートです。認証はありません。',
    },
    trouble: {
      en: 'Restarting the service ends every session. With the default address, each server of a farm has sessions of its own.',
      ja: 'サービスを再起動すると全セッションが消えます。既定のアドレスのままでは、Web ファームのサーバごとに別のセッションになります。',
    },
    symptoms: ['session-lost'],
    errors: ['Unable to make the session state request to the session state server.'],
  }),
  setting('hosting-identity', 'true', {
    pattern: 'useHostingIdentity',
    title: { en: 'Account that reaches the store', ja: '保存先に接続するアカウント' },
    purpose: {
      en: 'When true, the store is reached as the application’s account, even while a user is impersonated.',
      ja: 'true の場合、ユーザを偽装している間もアプリケーションのアカウントで保存先に接続します。',
    },
    trouble: {
      en: 'When false with integrated security, each user needs rights on the database.',
      ja: '統合認証で false にすると、ユーザ全員にデータベースの権限が必要になります。',
    },
    symptoms: [],
  }),
  setting('compression', 'false', {
    pattern: 'compressionEnabled',
    title: { en: 'Compression', ja: '圧縮' },
    purpose: {
      en: 'Compresses the whole session with DEFLATE before storing it. Nothing in the stored bytes says so.',
      ja: 'セッション全体を DEFLATE で圧縮して保存します。圧縮の有無は保存データに記録されません。',
    },
    trouble: {
      en: 'Changing it makes the sessions already stored unreadable.',
      ja: '設定を変えると、保存済みのセッションを読み取れなくなります。',
    },
    symptoms: ['database-grows', 'session-lost'],
    errors: ['The session state information is invalid and might be corrupted.'],
  }),
  setting('provider', null, {
    pattern: 'customProvider',
    title: { en: 'Provider for Custom mode', ja: 'Custom モードのプロバイダ' },
    purpose: {
      en: 'Names an entry of <providers>, such as the Redis provider.',
      ja: '<providers> 内の名前を指定します（Redis プロバイダなど）。',
    },
    trouble: {
      en: 'With a name that is not listed, the application does not start.',
      ja: '<providers> にない名前を指定すると、アプリケーションが起動しません。',
    },
    symptoms: [],
  }),
  setting('id-manager', null, {
    pattern: 'sessionIDManagerType',
    title: { en: 'Custom id manager', ja: '独自の ID マネージャ' },
    purpose: {
      en: 'A class that makes and reads ids. By returning null for an image or style sheet, it spares that request a call to the store.',
      ja: 'ID の発行と読み取りを行うクラスです。画像やスタイルシートに null を返すと、保存先の呼び出しを省けます。',
    },
    trouble: {
      en: 'With ids in URLs, a null id breaks links and redirects.',
      ja: 'ID を URL で渡す構成で null を返すと、リンクやリダイレクトが壊れます。',
    },
    symptoms: ['requests-slow', 'id-changes'],
  }),
  setting('resolver', null, {
    pattern: 'partitionResolverType',
    title: { en: 'Partitioning', ja: 'パーティション分割' },
    purpose: {
      en: 'A class that maps each id to one of several stores, usually by its hash. The connection string beside it is ignored.',
      ja: 'ID ごとに保存先を選ぶクラスで、通常は ID のハッシュ値を使います。併記した接続文字列は無視されます。',
    },
    trouble: {
      en: 'Changing the number of stores strands most sessions. The hash differs between 32-bit and 64-bit processes.',
      ja: '保存先の数を変えると、大半のセッションが見つからなくなります。ハッシュ値は 32 ビットと 64 ビットのプロセスで異なります。',
    },
    symptoms: ['session-lost'],
  }),
  setting(
    'execution-timeout',
    '110',
    {
      pattern: 'executionTimeout',
      title: { en: 'Longest time under a lock', ja: 'ロックを保持できる時間' },
      purpose: {
        en: 'Seconds after which a waiting request may take over a session’s lock. Until then it asks again every 500 ms.',
        ja: 'この秒数を過ぎたロックは、待機中のリクエストが強制的に解除できます。それまでは 500 ms ごとに再試行します。',
      },
      trouble: {
        en: 'A request whose lock was taken over loses its save, with no error.',
        ja: 'ロックを強制解除されたリクエストの変更は、エラーにならないまま破棄されます。',
      },
      symptoms: ['requests-slow', 'changes-lost'],
      errors: ['Request timed out.', 'The request queue limit of the session is exceeded.'],
    },
    '<httpRuntime>',
  ),
  setting(
    'access',
    'True',
    {
      pattern: 'EnableSessionState',
      title: { en: 'A page’s access', ja: 'ページのアクセス' },
      purpose: {
        en: 'True locks the session for the whole request. ReadOnly waits for a writer but takes no lock and saves nothing. False has no session.',
        ja: 'True はリクエストの間セッションをロックします。ReadOnly は書き込み中のリクエストを待ちますが、ロックも保存もしません。False はセッションを使いません。',
      },
      trouble: {
        en: 'One browser’s parallel requests to True pages run one after another, in steps of 500 ms.',
        ja: '同じブラウザから True のページへ同時に送ったリクエストは、500 ms 刻みで 1 件ずつ処理されます。',
      },
      symptoms: ['requests-slow', 'changes-lost'],
      errors: ['Session state can only be used when enableSessionState is set to true'],
    },
    '<%@ Page %>, <pages>',
  ),
];
