import { defineMessages } from '../../../model/message.ts';
import { defineRefusal } from '../../../model/refusal.ts';

/** These become comments, so no stored text is ever a parameter. */
export const say = defineMessages('remedy-script', {
  title: {
    en: 'Session Loupe remedy: {name} ({rule})',
    ja: 'Session Loupe の対処スクリプト: {name}（{rule}）',
  },
  deletes: {
    en: 'Deletes {count, plural, one {# entry} other {# entries}}. Any that has changed since the capture at {time} is left alone. Take a backup first.',
    ja: '保存値 {count, number} 件を削除します。取得時刻 {time} より後に変更されたものは削除しません。事前にバックアップを取得してください。',
  },
  expires: {
    en: 'Lets {count, plural, one {# entry} other {# entries}} expire. A hash that has changed since the capture at {time} is left alone.',
    ja: '保存値 {count, number} 件に期限を設定します。取得時刻 {time} より後に変更されたハッシュは対象外です。',
  },
  looksOnly: {
    en: 'Changes nothing. Shows what is left unchanged of the {count, plural, one {# entry} other {# entries}} captured at {time}.',
    ja: 'データは変更しません。取得時刻 {time} の保存値 {count, number} 件のうち、変更されずに残っているものを表示します。',
  },
  ownClock: {
    en: "The capture time is not trusted: an entry is touched only if the server's own clock agrees when this is run.",
    ja: '取得時刻には頼らず、実行時のサーバの時計でも条件を満たす保存値だけを対象にします。',
  },
  secrets: {
    en: 'CONFIDENTIAL: this script holds real session GUIDs or private key names. Keep it out of tickets and reports, and delete it after use.',
    ja: '【取扱注意】このスクリプトには実際のセッション GUID や非公開のキー名が含まれます。チケットやレポートには添付せず、使用後は削除してください。',
  },
  run: {
    en: "Run it on Pleasanter's database, from cmd.exe or a Linux shell: {command}",
    ja: 'コマンドプロンプトまたは Linux のシェルから、プリザンターのデータベースに対して実行します: {command}',
  },
  runSqlServer: {
    en: "Replace SERVER with the server's name, as in localhost\\SQLEXPRESS. For a SQL Server login, replace -E with -U LOGIN. -C accepts the server's own certificate; leave it out if yours is signed by an authority.",
    ja: 'SERVER はサーバ名（例: localhost\\SQLEXPRESS）に書き換えてください。SQL Server 認証では -E を -U ログイン名 に替えます。-C は自己署名証明書を受け入れる指定です。認証局の証明書を使っている場合は外してください。',
  },
  runRedis: {
    en: 'Run it in cmd.exe or a Linux shell. If no SELECT follows and the sessions are not in database 0, add -n NUMBER: {command}',
    ja: 'コマンドプロンプトまたは Linux のシェルで実行します（この後に SELECT がなく、データベース番号が 0 以外なら -n 番号 を追加）: {command}',
  },
  look: {
    en: '1. Look first. These are the entries that the remedy would touch now.',
    ja: '1. 事前確認。現時点で対処の対象になる保存値を表示します。',
  },
  change: { en: '2. The change, in one transaction.', ja: '2. 変更。1 つのトランザクションで実行します。' },
});

export const noEntries = defineRefusal('nothing-to-script', {
  cause: {
    en: 'This finding has no entry that a script could safely delete or expire.',
    ja: 'この検出事項には、スクリプトで安全に削除や期限の設定ができる保存値がありません。',
  },
  wayOut: { en: "Follow the finding's own remedy.", ja: '検出事項の「対処」に従ってください。' },
});

export const unconfirmed = defineRefusal('unconfirmed-setting', {
  cause: {
    en: '{name} was not read from a file. If it is not {value}, this script would delete data that is in use.',
    ja: '{name} をファイルから確認できていません。実際の値が {value} でない場合、このスクリプトは使用中のデータを削除してしまいます。',
  },
  wayOut: {
    en: "Add the Parameters folder, or give the real value in the case's settings (--set {name}=VALUE).",
    ja: 'Parameters フォルダを追加するか、ケースの設定で実際の値を指定してください（--set {name}=値）。',
  },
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
