import { defineMessages } from '../../model/message.ts';
import { advice } from '../investigation/causes/advice.ts';
import { defineCauses } from '../investigation/causes/define.ts';

export const notes = defineMessages('slow', {
  spell: {
    en: 'From {since} to {until}, {slow, number} requests{people, plural, =0 {} one { by # person} other { by # people}} were slow: typically {took, number} ms{always, select, true {, as they are throughout the log} other {, against the usual {usual, number} ms}}.',
    ja: '{since} から {until} まで、{people, plural, =0 {} other {# 人の}}リクエスト {slow, number} 件が遅くなっています（中央値 {took, number} ミリ秒。{always, select, true {ログの全期間で同程度です} other {通常は {usual, number} ミリ秒}}）。',
  },
  others: {
    en: 'The log has {count, plural, one {# more slow spell} other {# more slow spells}}.',
    ja: '遅い時間帯は、ほかにも {count, number} 回あります。',
  },
  size: {
    en: 'The store holds {count, number} entries ({size}).',
    ja: '保存値は {count, number} 件（{size}）です。',
  },
  growth: {
    en: 'Some of them are needless, though they do not slow the site: {title}',
    ja: '応答時間には影響していませんが、不要な保存値があります。{title}',
  },
  normal: {
    en: 'Rows older than RetentionPeriod ({retention}) are normal: the clean-up runs once a day, so a row lives between {retention} and {longest} after its last write, and rows whose owner starts with @ are never cleaned up.',
    ja: 'RetentionPeriod（{retention}）より古い行があるのは正常です。削除処理は 1 日 1 回のため、行は最終更新から {retention}～{longest}残ります。また、SessionGuid が「@」で始まる行は削除されません。',
  },
  untimed: {
    en: 'Whether the site was slow cannot be told without SysLogs and its Elapsed column.',
    ja: '応答が遅かったかどうかの判定には、SysLogs（Elapsed 列を含む）が必要です。',
  },
  lookOutside: {
    en: 'The log times only Pleasanter’s own work. If screens feel slow, look at the network, the proxy, the browser and the table’s scripts.',
    ja: 'ログに記録されるのはプリザンター内部の処理時間だけです。画面が遅く感じられる場合は、ネットワーク、プロキシ、ブラウザ、テーブルのスクリプトを確認してください。',
  },
});

const felt = { outcome: 'not-session', explains: true, user: advice.askAdmin } as const;

export const causes = defineCauses('slow', {
  nothingSlow: {
    outcome: 'not-session',
    label: { en: 'Nothing was slow', ja: '遅延なし' },
    says: {
      en: 'Nothing was slow from {since} to {until}: in a typical hour, half of the requests took {median, number} ms or less, and 95% took {p95, number} ms or less.{rare, plural, =0 {} one { One request took over three seconds, on its own.} other { # scattered requests took over three seconds.}}',
      ja: '{since} から {until} まで、遅かった時間帯はありません。標準的な時間帯の応答時間は、中央値が {median, number} ミリ秒、95 パーセンタイルが {p95, number} ミリ秒です。{rare, plural, =0 {} other {3 秒以上かかったリクエストは、散発的な # 件だけです。}}',
    },
    admin: { en: '{remedy}', ja: '{remedy}' },
  },
  notTheStore: {
    ...felt,
    label: { en: 'Slow, but not by the store', ja: '遅延あり（保存値以外が原因）' },
    says: {
      en: '{spell} Response times do not follow the store: it held about {entries, number} entries then{small, select, true {, too few to slow anything} other {, and the site was quick at other times with as many}}.',
      ja: '{spell}応答時間は保存値の量と連動していません。当時の保存値は約 {entries, number} 件で、{small, select, true {遅延の原因になる量ではありません} other {同程度の件数でも速い時間帯があります}}。',
    },
    admin: {
      en: 'Look at what else the database and the server were doing then: backups, batch jobs, locks, a virus scan.',
      ja: 'その時間帯のデータベースとサーバの状況（バックアップ、バッチ処理、ロック、ウイルススキャンなど）を確認してください。',
    },
  },
  peaks: {
    ...felt,
    id: 'load',
    label: { en: 'Slow at peaks', ja: '利用の集中による遅延' },
    basis: 'inferred',
    says: {
      en: '{spell} Response times follow the number of requests, not the size of the store (about {entries, number} entries).{rdb, select, true { Every request reads and writes Sessions, which adds to the load on the database when many people work at once.} other {}}',
      ja: '{spell}応答時間は、保存値の量（約 {entries, number} 件）ではなくリクエスト数と連動しています。{rdb, select, true {リクエストのたびに Sessions を読み書きするため、利用が集中するとデータベースの負荷が増えます。} other {}}',
    },
    admin: {
      en: 'Look at the load on the database and the server at those times.{rdb, select, true { If the database is the limit, consider keeping sessions in Redis (UseKeyValueStore).} other {}}',
      ja: 'その時間帯のデータベースとサーバの負荷を確認してください。{rdb, select, true {データベースの負荷が高い場合は、セッションの保存先を Redis にすること（UseKeyValueStore）を検討してください。} other {}}',
    },
  },
  followsStore: {
    outcome: 'readable',
    label: { en: 'Slow with a large store', ja: '保存値の増加に伴う遅延' },
    basis: 'inferred',
    says: {
      en: '{spell} The store is large (about {entries, number} entries), and the site has not been quick with as many, so it may be the cause.',
      ja: '{spell}保存値が多く（約 {entries, number} 件）、同程度の件数で速かった時間帯がないため、保存値の量が原因の可能性があります。',
    },
    user: advice.askAdmin,
    admin: {
      en: '{known, select, true {{remedy}} other {Find what fills the store, and check the database’s statistics and indexes for Sessions.}}',
      ja: '{known, select, true {{remedy}} other {保存値の内訳と、Sessions の統計情報やインデックスの状態を確認してください。}}',
    },
  },
  growing: {
    outcome: 'readable',
    label: { en: 'The store is growing', ja: '保存値が増加' },
    says: {
      en: 'The store holds {count, number} entries ({size}), more than it should: {title}',
      ja: '保存値が {count, number} 件（{size}）あり、本来より多くなっています。{title}',
    },
    user: advice.askAdmin,
    admin: { en: '{remedy}', ja: '{remedy}' },
  },
  lean: {
    outcome: 'not-session',
    says: {
      en: 'The store holds {count, number} entries ({size}) and shows no sign of abnormal growth.',
      ja: '保存値は {count, number} 件（{size}）で、異常に増えている兆候はありません。',
    },
    admin: {
      en: 'Look at the slowest requests in SysLogs, and at the database itself.',
      ja: 'SysLogs で時間のかかっているリクエストや、データベース自体の状態を確認してください。',
    },
  },
});
