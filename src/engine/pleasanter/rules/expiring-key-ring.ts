import { askingFor } from '../../model/advice.ts';
import { cures } from '../cures.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import { vocabulary } from '../vocabulary.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, single, when } from '../queries/evidence.ts';

export const expiringKeyRing = defineRule({
  id: 'expiring-key-ring',
  symptoms: ['everyone-logged-out'],
  keys: ['protection-key'],
  restsOn: [
    'Session.UseKeyValueStore',
    'Security.AspNetCoreDataProtection.BlobContainerUri',
    'Security.AspNetCoreDataProtection.KeyValueStoreConnectionString',
  ],
  backend: 'redis',
  applies: keepsRingInStore,
  conditions: [
    'Redis back end only, and only if the key ring has no other home: neither Azure (`BlobContainerUri` with `KeyIdentifier`) nor, from 1.5.7.0, `KeyValueStoreConnectionString`.',
    '**Warning** for each data-protection key in a hash with a TTL, or once if a whole Redis dump holds no such key at all.',
  ],
  texts: {
    name: { en: 'Expiring key ring', ja: '期限切れになるデータ保護キー' },
    title: {
      en: '{count, plural, one {# data-protection key} other {# data-protection keys}} will expire from Redis like a session.',
      ja: 'データ保護キー {count, number} 件が、セッションと同じ期限で Redis から消えます。',
    },
    goneTitle: {
      en: 'The data-protection keys are gone from Redis.',
      ja: 'データ保護キーが Redis から消えています。',
    },
    reason: {
      en: 'The keys that encrypt login cookies sit in a hash that expires RetentionPeriod after a key was last added. Once it is gone, the next restart or key reload makes new keys, and everyone is sent to the login screen.',
      ja: 'ログイン Cookie を暗号化するキーは、最後にキーを追加してから RetentionPeriod が経過すると消えるハッシュに保存されています。消えた後に再起動やキーの再読み込みがあると新しいキーが作られ、全員がログイン画面に戻ります。',
    },
    remedy: askingFor([cures['key-ring']()], vocabulary.moveKeyRing),
    key: {
      en: '{key} expires with its hash at {expires}.',
      ja: '{key} は {expires} にハッシュごと消えます。',
    },
    gone: {
      en: 'Redis held no key ring at {time}, and no other place is set for it, unless by an environment variable.',
      ja: '{time} の時点で Redis にデータ保護キーがありません。環境変数で指定していない限り、他の保存先もありません。',
    },
  },
  check(study, say) {
    const { replica, clock } = study;
    const ring = { store: 'redis', keyKinds: ['protection-key'] } as const;
    if (replica.coverage('redis') === 'whole' && replica.count(ring) === 0) {
      const gone = single(say.gone({ time: clock.stamp(clock.capturedAt.redis) }));
      return { observations: [observe('warning', gone, { ...say, title: say.goneTitle })] };
    }
    const found = fromEntries(study, { ...ring, where: 'e.time IS NOT NULL' }, (entry) =>
      say.key({ ...about(study, entry), expires: when(study, entry.expiresAt) }),
    );
    return { observations: [observe('warning', found, say)] };
  },
});
