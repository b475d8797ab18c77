import { defineMessages } from '../model/message.ts';
import { vocabulary } from './vocabulary.ts';

/** The changes of set-up for which findings, verdicts and incidents may all ask. */
export const cures = defineMessages('prevention', {
  retention: {
    en: 'Raise RetentionPeriod in Session.json.',
    ja: 'Session.json の RetentionPeriod を長くします。',
  },
  upgrade: {
    en: 'Upgrade Pleasanter to 1.5.4.0 or later, where a session outlives its process.',
    ja: 'プリザンターを 1.5.4.0 以降にバージョンアップします。セッションがプロセスに依存しなくなります。',
  },
  sticky: vocabulary.sticky,
  'save-type': {
    en: 'Set the table’s view save type (ビューの保存種別) to Session or User.',
    ja: 'テーブルの管理で「ビューの保存種別」を「セッション」または「ユーザ」にします。',
  },
  database: {
    en: 'Keep sessions in the database: set UseKeyValueStore to false in Session.json.',
    ja: 'Session.json の UseKeyValueStore を false にして、セッションをデータベースに保存します。',
  },
  'key-ring': {
    en: 'Keep the cookie keys outside the session store, with AspNetCoreDataProtection in Security.json.',
    ja: 'Security.json の AspNetCoreDataProtection で、Cookie の暗号鍵をセッションとは別の場所に保存します。',
  },
  persistence: {
    en: 'Have the store keep its data: turn on AOF in Redis, and let nothing flush, evict or purge it.',
    ja: '保存先のデータが消えないようにします（Redis の AOF を有効にし、FLUSH、メモリ不足による削除、手作業の削除を避けます）。',
  },
  zone: {
    en: 'Put the database and the application server in the same time zone.',
    ja: 'データベースとアプリケーションサーバのタイムゾーンをそろえます。',
  },
});
