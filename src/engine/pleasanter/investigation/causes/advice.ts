import { askingFor } from '../../../model/advice.ts';
import { defineMessages } from '../../../model/message.ts';
import { cures } from '../../cures.ts';

/** Remedies that several causes share. */
export const advice = defineMessages('advice', {
  nothing: { en: 'Nothing needs doing.', ja: '対応は不要です。' },
  confirm: {
    en: 'Confirm the details with the user, and investigate again.',
    ja: 'ユーザに詳しい状況を確認のうえ、もう一度調査してください。',
  },
  again: {
    en: 'We are sorry for the trouble. Please try it once more.',
    ja: 'お手数ですが、もう一度操作してください。',
  },
  setAgain: {
    en: 'Please set it again, if you have not yet done so.',
    ja: '再設定がまだの場合は、お手数ですが、もう一度設定してください。',
  },
  logInAgain: { en: 'Please log in again.', ja: 'お手数ですが、もう一度ログインしてください。' },
  askAdmin: {
    en: 'This cannot be put right from the screen. Please wait for your administrator.',
    ja: '画面の操作では解消できません。管理者の対応をお待ちください。',
  },
  noteTime: {
    en: 'If it happens again, please tell us the time and the address of the screen.',
    ja: '再発した場合は、発生時刻と画面の URL をお知らせください。',
  },
  asDesigned: { en: 'Pleasanter is working as designed.', ja: 'プリザンターの仕様どおりの動作です。' },
  perUser: {
    en: "To keep views across logins and browsers, set the table's view save type (ビューの保存種別) to User.",
    ja: 'ログインやブラウザをまたいでビューを残すには、テーブルの管理で「ビューの保存種別」を「ユーザ」にしてください。',
  },
  retention: askingFor([cures.retention()], {
    en: 'To keep it longer, raise RetentionPeriod in Session.json and restart.',
    ja: '長く保持するには、Session.json の RetentionPeriod を大きくして再起動してください。',
  }),
  userViewExpires: askingFor([cures.retention(), cures.database()], {
    en: 'In Redis even a view saved per user expires. Raise RetentionPeriod in Session.json past the longest holiday and restart, or keep sessions in the database.',
    ja: 'Redis では、「ビューの保存種別」が「ユーザ」でも有効期限が切れます。Session.json の RetentionPeriod を休暇の日数より長くして再起動するか、セッションの保存先をデータベースにしてください。',
  }),
  useDatabase: askingFor([cures.database()], {
    en: 'Only the database back end avoids this: set UseKeyValueStore to false in Session.json and restart. Everyone is logged out once.',
    ja: 'データベースに保存する設定でのみ回避できます。Session.json の UseKeyValueStore を false にして再起動してください（全員が一度ログアウトされます）。',
  }),
  upgradeOrStick: askingFor([cures.upgrade()], {
    en: 'Upgrade, so that the session survives restarts and nodes. Until then, restart outside working hours and route each browser to one node.',
    ja: 'バージョンアップすると、再起動やノードの切り替えでもセッションが保たれます。それまでは再起動を業務時間外に行い、複数台構成の場合はロードバランサのセッション固定を有効にしてください。',
  }),
  persist: askingFor([cures.persistence()], {
    en: 'Under Redis, look for a restart without persistence, a flush or eviction (maxmemory) at that time, and turn on AOF. In a database, look for a job or a person that purged Sessions.',
    ja: 'Redis の場合は、その時刻の再起動（永続化なし）、FLUSH、メモリ不足による削除（maxmemory）を確認し、AOF を有効にしてください。データベースの場合は、Sessions を削除したジョブや操作がないか確認してください。',
  }),
  keepRing: askingFor([cures['key-ring']()], {
    en: 'Under AspNetCoreDataProtection in Security.json, set KeyValueStoreConnectionString (1.5.7.0 or later), or BlobContainerUri and KeyIdentifier for Azure.',
    ja: 'Security.json の AspNetCoreDataProtection で、KeyValueStoreConnectionString（1.5.7.0 以降）、または Azure の BlobContainerUri と KeyIdentifier を設定してください。',
  }),
  sameZone: askingFor([cures.zone()], {
    en: 'Unless RetentionPeriod was just shortened, put the database and the application server in the same time zone.',
    ja: 'RetentionPeriod を短くした直後でなければ、データベースとアプリケーションサーバのタイムゾーンをそろえてください。',
  }),
  sameOnNodes: {
    en: 'Give every node the same Session.json, Kvs.json, service Name and AspNetCoreDataProtection settings (above all XmlAesKey), then restart them all.',
    ja: 'すべてのノードで Session.json、Kvs.json、Service.json の Name、AspNetCoreDataProtection の設定（特に XmlAesKey）をそろえ、全ノードを再起動してください。',
  },
  onePerson: {
    en: "Investigate one person's logout. People who logged in together also run out together.",
    ja: '個別のユーザのログアウトとして調査してください。同じ時刻にログインしたユーザは、同じ時刻に期限切れになります。',
  },
  elsewhere: {
    en: 'Look outside the session store: at SysLogs, permissions, scripts and the settings of the table.',
    ja: 'SysLogs、アクセス権、スクリプト、テーブルの設定など、セッション以外の原因を確認してください。',
  },
  collect: {
    en: 'Collect {needs}. Do not wait: each clean-up destroys evidence.',
    ja: '{needs}を取得してください。次回の削除処理で手がかりが消えるため、早めの取得が必要です。',
  },
});
