import { defineMessages } from '../../model/message.ts';
import type { Loss } from '../preflight/losses.ts';

/** A way in which a feature fails. Where `check` has a rule for the same fault, the id is that rule's. */
export type Fault = Pick<Loss, 'rule' | 'severity'> & {
  say: Pick<Loss['say'], 'name' | 'reason' | 'remedy'>;
};

export const missedRemoval: Fault = {
  rule: 'missed-removal',
  severity: 'warning',
  say: defineMessages('rehearsal.missed-removal', {
    name: { en: 'Values that would stay in Redis', ja: 'Redis から削除されなくなる値' },
    reason: {
      en: 'This release removes them from the database alone. Discarded edits would return, and a user switch could not be ended.',
      ja: 'このバージョンは、データベースからしか削除しません。破棄した編集内容が復活し、ユーザの切り替えを終了できなくなります。',
    },
    remedy: {
      en: 'Upgrade to 1.5.0.0 or later first.',
      ja: '先に 1.5.0.0 以降へバージョンアップしてください。',
    },
  }),
};

export const roamingSessions: Fault = {
  rule: 'guid-churn',
  severity: 'error',
  say: defineMessages('rehearsal.guid-churn', {
    name: { en: 'Sessions that each node would keep apart', ja: 'ノードごとに分かれるセッション' },
    reason: {
      en: 'Before 1.5.4.0 a browser’s GUID lives in one process. Filters, notices and unsaved edits would be missing whenever another node answers.',
      ja: '1.5.4.0 より前は、ブラウザの GUID をプロセス内に保持します。別のノードが応答するたびに、フィルタ、メッセージ、編集中の内容が見つからなくなります。',
    },
    remedy: {
      en: 'Turn on sticky routing, or upgrade to 1.5.4.0 or later.',
      ja: 'ロードバランサのセッション固定を有効にするか、1.5.4.0 以降へバージョンアップしてください。',
    },
  }),
};

/** How each feature is known to be in use. */
export const uses = defineMessages('rehearsal.use', {
  logged: {
    en: '{feature}: the log shows {count, plural, one {# write} other {# writes}}, by {users, plural, one {# person} other {# people}}.',
    ja: '「{feature}」は、ログ中で {users, number} 人が {count, number} 回書き込んでいます。',
  },
  locks: {
    en: 'BlockSiteTaskWhileRunning is on{jobs, plural, =0 {} one {, and the log has # bulk job} other {, and the log has # bulk jobs}}.',
    ja: 'BlockSiteTaskWhileRunning が有効です{jobs, plural, =0 {} other {（ログ中の一括処理は # 件）}}。',
  },
  ring: {
    en: 'The keys that read cookies are kept with the sessions.',
    ja: 'Cookie の暗号鍵を、セッションと同じ場所に保存する設定です。',
  },
  perUser: { en: '{site} saves views per user.', ja: '{site} は、ビューをユーザ単位で保存します。' },
  roaming: {
    en: 'Requests go to {nodes, number} nodes without sticky routing.',
    ja: 'セッション固定なしで、{nodes, number} 台のノードに振り分ける構成です。',
  },
  andMore: { en: '{first} ({more, number} more like it.)', ja: '{first}（ほか {more, number} 件）' },
  mended: { en: 'No longer a risk: {name}.', ja: '解消される問題: {name}' },
});
