import { defineMessages } from '../../model/message.ts';
import { advice } from '../investigation/causes/advice.ts';
import { defineCauses } from '../investigation/causes/define.ts';

export const notes = defineMessages('everyone', {
  logins: { en: 'Every login', ja: '全員のログイン' },
  hit: {
    en: '{people, plural, one {# person} other {# people}} had to log in again{times, plural, =1 {, at {first}} other {, # times in all from {first} to {last}}}.',
    ja: '{people, number} 人が{times, plural, =1 { {first} に} other {、{first} から {last} までに計 # 回、}}再ログインを求められています。',
  },
  recurs: {
    en: 'This has happened {count, number} times in the log, first at {first}.',
    ja: '同じ事象は、{first} 以降 {count, number} 回起きています。',
  },
  another: {
    en: 'The log also shows another trouble, from {at}: {label}.',
    ja: 'これとは別に、{at} からの事象（{label}）も記録されています。',
  },
  kind: {
    en: '{kind, select, key_ring {new keys} store_lost {the store lost its data} store_change {the store was changed} retention_cut {RetentionPeriod was cut} short_retention {a short RetentionPeriod} other_node {nodes that do not share logins} clean_up {the clean-up} other {logins that ended early}}',
    ja: '{kind, select, key_ring {キーの再作成} store_lost {保存先のデータの消失} store_change {保存先の変更} retention_cut {RetentionPeriod の短縮} short_retention {短い RetentionPeriod} other_node {ノード間でのログインの不一致} clean_up {削除処理} other {期限前のログイン終了}}',
  },
  routine: {
    en: '{people, plural, one {# person} other {# people}} had to log in again after a long pause, which is normal: a login lasts {retention}, and only a request in the second half of that time renews it.',
    ja: '{people, number} 人が長時間の無操作の後に再ログインしていますが、これは正常です。ログインの有効期間は {retention}で、その後半にリクエストがあった場合だけ延長されます。',
  },
});

const ranOut = {
  id: 'login-expired',
  outcome: 'expired',
  basis: 'inferred',
  user: advice.logInAgain,
  admin: {
    en: 'Raise RetentionPeriod in Session.json (1440 minutes by default) to twice the longest pause that a login should survive, and restart.',
    ja: 'Session.json の RetentionPeriod（既定値は 1440 分）を、ログインを保ちたい無操作時間の 2 倍以上にして再起動してください。',
  },
} as const;

export const causes = defineCauses('everyone', {
  retentionCut: {
    ...ranOut,
    label: { en: 'RetentionPeriod was cut', ja: 'RetentionPeriod の短縮' },
    says: {
      en: 'RetentionPeriod was cut from about {earlier} to {retention} at the restart of {at}. Since then a login can run out after a pause of {half}.',
      ja: '{at} の再起動で、RetentionPeriod が約 {earlier}から {retention}に短縮されました。それ以降は、{half}操作しないだけでログインが期限切れになることがあります。',
    },
  },
  shortRetention: {
    ...ranOut,
    label: { en: 'RetentionPeriod is short', ja: 'RetentionPeriod が短い' },
    says: {
      en: 'Logins last only {retention} (RetentionPeriod), and only a request in the second half of that time renews one, so a pause of {half} can end it.',
      ja: 'ログインの有効期間（RetentionPeriod）が {retention}しかありません。延長されるのはその後半にリクエストがあった場合だけのため、{half}操作しないだけで期限切れになることがあります。',
    },
  },
  newKeys: {
    id: 'key-ring',
    outcome: 'expired',
    label: { en: 'Keys were replaced', ja: 'キーの再作成' },
    basis: 'inferred',
    says: {
      en: 'New keys for login cookies were made at {at}, long before they were due, which ended every login. In Redis the keys expire after RetentionPeriod; in a database this takes a change of XmlAesKey or the service Name.',
      ja: '{at} に、ログイン Cookie 用のキーが本来の更新時期より前に作り直され、全員のログインが無効になりました。Redis ではキーが RetentionPeriod で期限切れになります。データベースでは、XmlAesKey やサービス名を変更した場合に起こります。',
    },
    user: advice.logInAgain,
    admin: {
      en: 'If sessions are kept in Redis: {redis} Otherwise keep XmlAesKey and Name unchanged, and the same on every node.',
      ja: 'セッションの保存先が Redis の場合は、{redis}データベースの場合は、XmlAesKey と Name を変更せず、全ノードで同じ値にしてください。',
    },
  },
  otherNode: {
    id: 'other-node',
    outcome: 'other-store',
    label: { en: 'Nodes do not share logins', ja: 'ノード間でログインが共有されていない' },
    basis: 'inferred',
    says: {
      en: 'Since {at}, people who are logged in on one node have been shown the login screen by another: the nodes do not read the same keys or sessions.',
      ja: '{at} 以降、あるノードでログイン済みのユーザに、別のノードがログイン画面を返しています。ノードごとに別のキーまたはセッションを参照しています。',
    },
    user: advice.logInAgain,
    admin: advice.sameOnNodes,
  },
  cleanedUp: {
    id: 'clean-up',
    outcome: 'expired',
    label: { en: 'The clean-up takes valid logins', ja: '削除処理による有効なログインの削除' },
    basis: 'inferred',
    says: {
      en: 'Since {at}, the daily clean-up has been deleting the tickets of logins that were still valid, as happens after RetentionPeriod is shortened or when the database’s clock is behind the application’s.',
      ja: '{at} 以降、有効期間内の認証チケットが日次の削除処理で削除されています。RetentionPeriod を短くした直後や、データベースの時刻がアプリケーションより遅れている場合に起こります。',
    },
    user: advice.logInAgain,
    admin: advice.sameZone,
  },
  unexplained: {
    outcome: 'removed',
    label: { en: 'Logins end early', ja: '期限前のログイン終了' },
    basis: 'inferred',
    says: {
      en: 'Since {at}, logins have been ending before their time, and the log does not show why.',
      ja: '{at} 以降、ログインが期限前に終了していますが、ログからは理由が分かりません。',
    },
    user: advice.logInAgain,
    admin: {
      en: 'Check RetentionPeriod on every node, any job that purges the store, and under Redis eviction (maxmemory).',
      ja: '各ノードの RetentionPeriod、セッションを削除するジョブの有無、Redis の場合はメモリ不足による削除（maxmemory）を確認してください。',
    },
  },
  calm: {
    outcome: 'readable',
    label: { en: 'No site-wide trouble', ja: 'サイト全体の異常なし' },
    basis: 'inferred',
    says: {
      en: 'The log shows nothing that logged many people out{timed, select, true { around {asked}} other {}}.',
      ja: 'ログには、{timed, select, true {{asked} の前後に} other {}}多数のユーザがログアウトされた形跡はありません。',
    },
    admin: advice.onePerson,
  },
});
