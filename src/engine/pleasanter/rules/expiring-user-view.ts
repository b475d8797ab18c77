import { askingFor } from '../../model/advice.ts';
import { duration } from '../../model/message.ts';
import { day } from '../../model/wall-time.ts';
import { cures } from '../cures.ts';
import { saveViewType } from '../context/directory.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromOwners, item, listed, observe, when } from '../queries/evidence.ts';
import { isUserOwner } from '../queries/sql.ts';
import { inUnit } from './support/thresholds.ts';

/** A retention this long outlasts holidays, so that views are seldom lost. */
const longRetention = 14 * day;

const holdsExpiringView = `${isUserOwner} AND EXISTS (
  SELECT 1 FROM entries e WHERE e.owner = o.id AND +e.store = 1 AND +e.time IS NOT NULL
    AND +e.key IN (SELECT id FROM keys WHERE kind = 'view'))`;

export const expiringUserView = defineRule({
  id: 'expiring-user-view',
  symptoms: ['filter-lost'],
  keys: ['view'],
  restsOn: ['Session.UseKeyValueStore', 'Session.RetentionPeriod'],
  backend: 'redis',
  conditions: [
    `Redis back end only. Counts the users (\`@{UserId}\`) whose hash has a TTL and holds a \`View\`: **warning** if RetentionPeriod is under ${inUnit(longRetention, 'days')}, else **info**.`,
    'If there are none, **info** for each table whose save type is User.',
  ],
  texts: {
    name: { en: 'Expiring user views', ja: '期限切れになるユーザのビュー' },
    title: {
      en: 'The saved views of {count, plural, one {# user} other {# users}} will expire from Redis.',
      ja: 'ユーザ {count, number} 人の保存済みビューが、期限切れで Redis から消えます。',
    },
    siteTitle: {
      en: '{count, plural, one {# table saves} other {# tables save}} views per user, which Redis does not keep for good.',
      ja: 'ビューをユーザごとに保存するテーブルが {count, number} 件ありますが、Redis では無期限に保持されません。',
    },
    reason: {
      en: 'Views saved per user are permanent in the database, but in Redis they expire {retention} after the last one was saved. Filters and sort orders reset after a longer break, such as a weekend or holiday.',
      ja: '保存種別が「ユーザ」のビューは、データベースでは無期限ですが、Redis では最後の保存から {retention} で消えます。週末や連休などでそれ以上の間が空くと、フィルタやソータが元に戻ります。',
    },
    remedy: askingFor([cures.retention(), cures.database()], {
      en: 'In Session.json, raise RetentionPeriod above the longest break (logins then last as long), or set UseKeyValueStore to false.',
      ja: 'Session.json の RetentionPeriod を最も長い休みより長くするか（ログインの有効期間も延びます）、UseKeyValueStore を false にしてください。',
    }),
    user: {
      en: '{views, plural, one {# view} other {# views}} of {who} will be lost at {expires}, unless one is saved before then.',
      ja: '{who} のビュー {views, number} 件は、再保存されなければ {expires} に消えます。',
    },
    site: { en: '{site} saves its views per user.', ja: '{site} のビューの保存種別は「ユーザ」です。' },
  },
  check(study, say) {
    const { replica, clock, names } = study;
    const params = { retention: duration(clock.retention) };
    const users = fromOwners(
      study,
      holdsExpiringView,
      { store: 'redis', keyKinds: ['view'] },
      (entry, views) => say.user({ ...about(study, entry), views, expires: when(study, entry.expiresAt) }),
    );
    if (users.count > 0) {
      return {
        observations: [observe(clock.retention < longRetention ? 'warning' : 'info', users, say, params)],
      };
    }
    const ids = replica.column<number>(
      'SELECT id FROM sites WHERE save_view_type = ? ORDER BY id',
      saveViewType.user,
    );
    const sites = listed(ids, (id) => item(say.site({ site: names.site(id) })));
    return { observations: [observe('info', sites, { ...say, title: say.siteTitle }, params)] };
  },
});
