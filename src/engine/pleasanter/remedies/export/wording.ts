import { defineMessages } from '../../../model/message.ts';

export const say = defineMessages('export', {
  opening: {
    en: "To look into this, we need a copy of Pleasanter's session data. Please paste each block of commands below into the shell, whole. They only read, and Pleasanter can keep running.",
    ja: '調査のため、プリザンターのセッション情報の取得をお願いいたします。以下のコマンドを、ブロックごとにまとめてシェルに貼り付けて実行してください。読み取りのみですので、プリザンターを停止する必要はありません。',
  },
  now: {
    en: 'Please capture now, before anyone affected logs out and before any restart: the next clean-up destroys the evidence.',
    ja: '次回の削除処理で手がかりが消えてしまうため、できるだけ早く、該当ユーザのログアウトや再起動の前に取得してください。',
  },
  closing: {
    en: 'Please zip the folder {folder} and send it, with the time at which you ran the commands. Do not open and save the files in Excel, which alters them. They hold login tickets, site settings and data that users entered, so please use a secure channel.',
    ja: '作成された {folder} フォルダを ZIP にまとめ、実行した日時とあわせてお送りください。内容が変わってしまうため、Excel で開いて保存しないようお願いいたします。認証チケット、サイトの設定、ユーザの入力内容が含まれますので、安全な方法でお送りください。',
  },
  database: { en: 'The database ({product})', ja: 'データベース（{product}）' },
  databaseNote: {
    en: 'Exports the sessions, the last {days, plural, one {day} other {# days}} of the system log, and the names of users and sites. Passwords, API keys, the secrets of the data-protection keys and the SMTP token are left out. Change the server, login or database name if yours differ. {more}',
    ja: 'セッション、直近 {days, number} 日分のシステムログ、ユーザとサイトの名前などを出力します。パスワード、API キー、データ保護キーの鍵そのもの、SMTP のトークンは含みません。サーバ名、ログイン名、データベース名が異なる場合は書き換えてください。{more}',
  },
  postgresql: { en: 'psql must be on the PATH.', ja: 'psql にパスが通っている必要があります。' },
  mysql: {
    en: 'mysql must be on the PATH. An error that {optional} does not exist is harmless.',
    ja: 'mysql にパスが通っている必要があります。{optional} が存在しないというエラーは無視してかまいません。',
  },
  sqlserver: {
    en: "bcp must be on the PATH; add -u if bcp 18 rejects the server's own certificate. An error that {optional} does not exist is harmless.",
    ja: 'bcp にパスが通っている必要があります。bcp 18 で自己署名証明書のエラーになる場合は -u を追加してください。{optional} が存在しないというエラーは無視してかまいません。',
  },
  redisNote: {
    en: "Reads Pleasanter's sessions a few at a time, without the secrets of the data-protection keys, the SMTP token or any other system's keys. If there is no password, just press Enter. redis-cli must be on the PATH; add --tls to it if needed.",
    ja: 'プリザンターのセッションを少しずつ読み取ります。データ保護キーの鍵そのもの、SMTP のトークン、他のシステムのキーは含みません。パスワードがない場合は、そのまま Enter キーを押してください。redis-cli にパスが通っている必要があります。TLS の場合は redis-cli に --tls を追加してください。',
  },
  parameters: { en: 'Parameters', ja: 'パラメータ' },
  parametersNote: {
    en: "Run this on Pleasanter's server, after changing the source folder if yours differs. It copies only the settings that concern sessions, and no connection string or key.",
    ja: 'プリザンターのサーバで実行してください。フォルダの場所が異なる場合は source を書き換えてください。セッションに関係する設定だけをコピーし、接続文字列や暗号化キーは含みません。',
  },
});
