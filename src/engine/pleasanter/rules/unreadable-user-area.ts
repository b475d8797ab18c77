import { askingFor } from '../../model/advice.ts';
import { cures } from '../cures.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe } from '../queries/evidence.ts';

export const unreadableUserArea = defineRule({
  id: 'unreadable-user-area',
  symptoms: ['api-value-missing'],
  keys: ['user-area'],
  restsOn: ['Session.UseKeyValueStore'],
  backend: 'redis',
  stores: () => ['rdb'],
  conditions: [
    'Redis back end only. **Error** for each `User_*` row in the database: Get on Redis returns no key with `_` in it.',
  ],
  texts: {
    name: { en: 'Sessions API values that cannot be read', ja: '読み出せないセッション API の値' },
    title: {
      en: '{count, plural, one {# value} other {# values}} set through the Sessions API cannot be read back.',
      ja: 'セッション API で保存した値 {count, number} 件を読み出せません。',
    },
    reason: {
      en: 'With UseKeyValueStore, the Sessions API writes to the database but reads from Redis. Set answers 200, while get and delete always answer 404 (“Specified information was not found”).',
      ja: 'UseKeyValueStore が有効な場合、セッション API はデータベースに書き込み、Redis から読み出します。set は 200 を返しますが、get と delete は必ず 404（指定された情報は見つかりませんでした。）になります。',
    },
    remedy: askingFor([cures.database()], {
      en: 'Set UseKeyValueStore to false in Session.json, or have the scripts keep their data elsewhere. No known release fixes this.',
      ja: 'Session.json の UseKeyValueStore を false にするか、スクリプトの保存先を変更してください。修正されたバージョンは確認されていません。',
    }),
    value: {
      en: '{key} of {who} was written to the database at {time}, where Get does not look.',
      ja: '{who} の {key} は {time} にデータベースへ書き込まれましたが、セッション API では取得できません。',
    },
  },
  check(study, say) {
    const found = fromEntries(study, { store: 'rdb', keyKinds: ['user-area'] }, (entry) =>
      say.value(about(study, entry)),
    );
    return { observations: [observe('error', found, say)] };
  },
});
