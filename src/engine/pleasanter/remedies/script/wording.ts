import { defineMessages } from '../../../model/message.ts';
import { defineRefusal } from '../../../model/refusal.ts';

/** These become comments, so no stored text is ever a parameter. */
export const say = defineMessages('remedy-script', {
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
  secrets: {
    en: 'CONFIDENTIAL: this script holds real session GUIDs or private key names. Keep it out of tickets and reports, and delete it after use.',
    ja: '【取扱注意】このスクリプトには実際のセッション GUID や非公開のキー名が含まれます。チケットやレポートには添付せず、使用後は削除してください。',
  },
  run: {
    en: "Run it on Pleasanter's database, from cmd.exe or a Linux shell: {command}",
    ja: 'コマンドプロンプトまたは Linux のシェルから、プリザンターのデータベースに対して実行します: {command}',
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
