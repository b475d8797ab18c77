import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';

/** What the remedy scripts of every application say. */
export const remarks = defineMessages('any-script', {
  title: {
    en: 'Session Loupe remedy: {name} ({rule})',
    ja: 'Session Loupe の対処スクリプト: {name}（{rule}）',
  },
  ownClock: {
    en: "The capture time is not trusted: an entry is touched only if the server's own clock agrees when this is run.",
    ja: '取得時刻には頼らず、実行時のサーバの時計でも条件を満たす保存値だけを対象にします。',
  },
  runSqlServer: {
    en: "Replace SERVER with the server's name, as in localhost\\SQLEXPRESS. For a SQL Server login, replace -E with -U LOGIN. -C accepts the server's own certificate; leave it out if yours is signed by an authority.",
    ja: 'SERVER はサーバ名（例: localhost\\SQLEXPRESS）に書き換えてください。SQL Server 認証では -E を -U ログイン名 に替えます。-C は自己署名証明書を受け入れる指定です。認証局の証明書を使っている場合は外してください。',
  },
});

export const noEntries = defineRefusal('nothing-to-script', {
  cause: {
    en: 'This finding has no entry that a script could safely delete or expire.',
    ja: 'この検出事項には、スクリプトで安全に削除や期限の設定ができる保存値がありません。',
  },
  wayOut: { en: "Follow the finding's own remedy.", ja: '検出事項の「対処」に従ってください。' },
});

export const redactedCase = defineRefusal('redacted-case', {
  cause: {
    en: 'This case is redacted, and the script needs real GUIDs, key names or values where it has stand-ins.',
    ja: 'このケースは共有用に伏せ字処理されており、スクリプトに必要な実際の GUID、キー名、値を含んでいません。',
  },
  wayOut: {
    en: 'Make the script from the original backup, or have the customer do so.',
    ja: '元のバックアップからスクリプトを作成するか、お客様側で作成していただいてください。',
  },
});
