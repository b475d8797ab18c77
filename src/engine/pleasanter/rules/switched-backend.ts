import { traits } from '../facts.ts';
import { defineRule } from './support/define-rule.ts';
import { about, flag, fromOwners, observe, ofOwners } from '../queries/evidence.ts';
import { hasTraits, isUserArea } from '../queries/sql.ts';

/** The Sessions API and the trial licence use the database on either back end. */
const leftovers = {
  rdb: {
    owners: `${hasTraits(traits.rdb.times | traits.rdb.ticket | traits.rdb.other)} AND o.kind <> 'trial'`,
    within: { store: 'rdb', where: `NOT ${isUserArea}` },
  },
  redis: {
    owners: `${hasTraits(traits.hash | traits.readOnceHash)} AND o.kind <> 'unknown'`,
    within: { store: 'redis' },
  },
} as const;

const unusedBy = { rdb: 'redis', redis: 'rdb' } as const;

export const switchedBackend = defineRule({
  id: 'switched-backend',
  symptoms: ['everyone-logged-out', 'filter-lost'],
  keys: ['ticket', 'view', 'protection-key'],
  restsOn: ['Session.UseKeyValueStore'],
  // Every installation has a database, but most have no Redis to ask for.
  stores: ({ backend, replica }) => {
    if (backend === 'redis') return ['rdb'];
    return replica.coverage('redis') === 'none' ? [] : ['redis'];
  },
  conditions: [
    'Under Redis, **warning** for each owner with database rows other than Sessions API values, `@TrialLicense` aside.',
    'On the database back end, **warning** for each known owner with a hash in a Redis dump.',
  ],
  texts: {
    name: { en: 'Leftovers from the other back end', ja: '切り替え前の保存先に残ったデータ' },
    title: {
      en: '{count, plural, one {# owner has} other {# owners have}} values in {inRedis, select, yes {Redis} other {the database}}, which Pleasanter no longer reads.',
      ja: '現在は読み込まれない{inRedis, select, yes { Redis } other {データベース}}に、セッションなど {count, number} 個分の保存値が残っています。',
    },
    reason: {
      en: 'Changing UseKeyValueStore moves nothing. Logins and views saved per user were lost at the change, and the old ones would come back if it were changed again.',
      ja: 'UseKeyValueStore を変更しても、データは移行されません。ログイン状態やユーザごとのビューは変更時に失われ、設定を戻すと古い内容が復活します。',
    },
    remedy: {
      en: 'Check that every server has the same setting. If the change is final, delete the leftovers, but keep @TrialLicense.',
      ja: 'すべてのサーバで設定が同じか確認してください。元に戻す予定がなければ、残ったデータを削除してください。ただし @TrialLicense は削除しないでください。',
    },
    owner: {
      en: '{who} has {entries, plural, one {# value} other {# values}} there, last written at {time}.',
      ja: '{who} の保存値が {entries, number} 件残っています（最終更新 {time}）。',
    },
  },
  cure: {
    severities: ['warning'],
    caution: {
      en: 'Make sure that every server has the same UseKeyValueStore, and that the change is final. Views saved per user before the change are lost for good.',
      ja: 'すべてのサーバで UseKeyValueStore が同じであること、設定を元に戻す予定がないことを確認してください。切り替え前に保存されたユーザごとのビューは復元できなくなります。',
    },
    confirmed: ['Session.UseKeyValueStore'],
    entries(study) {
      const { owners, within } = leftovers[unusedBy[study.backend]];
      return ofOwners(study, owners, within);
    },
  },
  check(study, say) {
    const unused = unusedBy[study.backend];
    if (study.replica.coverage(unused) === 'none') return { observations: [] };
    const { owners, within } = leftovers[unused];
    const found = fromOwners(study, owners, within, (entry, entries) =>
      say.owner({ ...about(study, entry), entries }),
    );
    return { observations: [observe('warning', found, say, { inRedis: flag(unused === 'redis') })] };
  },
});
