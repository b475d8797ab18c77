import { traits } from '../facts.ts';
import { defineRule } from './support/define-rule.ts';
import {
  about,
  flag,
  fromOwners,
  nothing,
  ofOwners,
  observe,
  single,
  together,
} from '../queries/evidence.ts';
import { hasTraits } from '../queries/sql.ts';

/** A key ring that never expires is what an administrator wants, and an unknown hash may not be Pleasanter's. */
const withoutExpiry = `${hasTraits(traits.hash | traits.readOnceHash)} AND o.kind NOT IN ('key-ring', 'unknown')
  AND (o.expires IS NULL OR ${hasTraits(traits.readOnceHash)})
  AND EXISTS (SELECT 1 FROM entries e WHERE e.owner = o.id AND +e.store = 1 AND +e.time IS NULL)`;

const unexpiring = { store: 'redis', where: 'e.time IS NULL' } as const;

export const badRetention = defineRule({
  id: 'bad-retention',
  symptoms: ['everyone-logged-out', 'logged-out', 'slow'],
  keys: ['ticket', 'last-access-time'],
  restsOn: ['Session.RetentionPeriod'],
  stores: ({ backend }) => (backend === 'redis' ? ['redis'] : []),
  withoutStore: ({ settings }) => settings['Session.RetentionPeriod'].origin !== 'default',
  conditions: [
    '**Error** if RetentionPeriod is 0 or less, or is left out of Session.json.',
    '**Error** under Redis for each owner with a hash that has no TTL. The key ring and hashes of unknown owners are left out.',
  ],
  texts: {
    name: { en: 'Bad retention', ja: '保持期間の異常' },
    title: {
      en: '{zero, select, yes {RetentionPeriod is {minutes, number}, so nobody can stay logged in.} other {{count, plural, one {# session in Redis never expires} other {# sessions in Redis never expire}}.}}',
      ja: '{zero, select, yes {RetentionPeriod が {minutes, number} のため、ログイン状態を維持できません。} other {Redis に期限のないセッションが {count, number} 件あります。}}',
    },
    reason: {
      en: '{zero, select, yes {Logins and sessions last for RetentionPeriod, which is 0 if it is left out of Session.json. They expire as soon as they are written, and people are sent back to the login screen.} other {Pleasanter writes a hash and sets its TTL in two commands. Where the second was lost, or the TTL was removed later, an abandoned hash stays for good, with any login or personal data in it.}}',
      ja: '{zero, select, yes {ログインとセッションの有効期間は RetentionPeriod で決まり、Session.json で省略すると 0 になります。書き込んだ直後に期限切れとなり、ログイン画面に戻ります。} other {プリザンターは、ハッシュの書き込みと TTL の設定を別のコマンドで行います。TTL が設定されなかったか後から解除されたハッシュは、使われなくなっても認証情報や個人データごと残り続けます。}}',
    },
    remedy: {
      en: '{zero, select, yes {Set RetentionPeriod in Session.json to a positive number of minutes (1440 as shipped), and restart.} other {Give these hashes a TTL with EXPIRE, or delete them.}}',
      ja: '{zero, select, yes {Session.json の RetentionPeriod に 1 以上の値（単位は分、既定は 1440）を設定し、再起動してください。} other {EXPIRE で TTL を設定するか、ハッシュを削除してください。}}',
    },
    setting: {
      en: 'Session.RetentionPeriod is {minutes, number} minutes.',
      ja: 'Session.RetentionPeriod は {minutes, number} 分です。',
    },
    hash: { en: 'A hash of {who} has no TTL.', ja: '{who} のハッシュに TTL がありません。' },
    needs: { en: 'Session.json from the Parameters folder', ja: 'Parameters フォルダの Session.json' },
  },
  cure: {
    severities: ['error'],
    caution: {
      en: 'Each hash gets a TTL of RetentionPeriod, counted from when this is run.',
      ja: '各ハッシュに、実行時点から RetentionPeriod 後に切れる TTL を設定します。',
    },
    expires: true,
    // A TTL of 0 or less would delete the hash at once.
    entries: (study) =>
      study.backend === 'redis' && study.clock.retention > 0 && !study.replica.lacksTtls
        ? ofOwners(study, withoutExpiry, unexpiring)
        : [],
  },
  check(study, say) {
    const { value: minutes, origin } = study.settings['Session.RetentionPeriod'];
    const setting = minutes <= 0 ? single(say.setting({ minutes })) : nothing;
    const hashes =
      study.backend === 'redis' && !study.replica.lacksTtls
        ? fromOwners(study, withoutExpiry, unexpiring, (entry) => say.hash(about(study, entry)))
        : nothing;
    return {
      observations: [observe('error', together(setting, hashes), say, { minutes, zero: flag(minutes <= 0) })],
      needs: origin === 'default' ? [say.needs()] : [],
    };
  },
});
