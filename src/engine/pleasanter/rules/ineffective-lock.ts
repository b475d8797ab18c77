import { askingFor } from '../../model/advice.ts';
import { cures } from '../cures.ts';
import { defineRule } from './support/define-rule.ts';
import { fromEntries, observe, single } from '../queries/evidence.ts';
import { aboutLock } from '../queries/locks.ts';

export const ineffectiveLock = defineRule({
  id: 'ineffective-lock',
  symptoms: ['tasks-overlap'],
  keys: ['lock'],
  restsOn: ['Session.UseKeyValueStore'],
  backend: 'redis',
  conditions: [
    'Redis back end only. **Error** for each lock in Redis that Get does not return.',
    'If there is none, **warning** when `BlockSiteTaskWhileRunning` is on in 1.4.12.0 or later.',
  ],
  texts: {
    name: { en: 'Locks that do not lock', ja: '機能しない排他ロック' },
    title: {
      en: '{count, plural, one {# lock in Redis does} other {# locks in Redis do}} not keep other jobs out.',
      ja: 'Redis にある排他ロック {count, number} 件が機能していません。',
    },
    settingTitle: {
      en: 'BlockSiteTaskWhileRunning is on, but has no effect with Redis.',
      ja: 'BlockSiteTaskWhileRunning が有効ですが、Redis では機能しません。',
    },
    reason: {
      en: 'A lock has "_" in its key, so with Redis it is written but never read back or removed. Imports and other bulk jobs run on one table at the same time, and “Another task is being processed” never appears.',
      ja: '排他ロックのキーは「_」を含むため、Redis では書き込まれるだけで、読み出しも削除もされません。インポートなどの一括処理が同じテーブルで同時に実行され、「別のタスクが処理中です。」は表示されません。',
    },
    remedy: askingFor([cures.database()], {
      en: 'Set UseKeyValueStore to false in Session.json, or schedule bulk jobs so that they do not overlap.',
      ja: 'Session.json の UseKeyValueStore を false にするか、一括処理の時間帯が重ならないようにしてください。',
    }),
    lock: {
      en: 'The lock on {site} (job {job}, by {user}, at {time}) is invisible to other jobs.',
      ja: '{site} のロック（処理 {job}、実行者 {user}、{time}）は、他の処理から見えません。',
    },
    setting: {
      en: 'General.json turns locks on, and Session.json sends them to Redis.',
      ja: 'General.json で排他ロックが有効になっており、Session.json で保存先が Redis になっています。',
    },
  },
  check(study, say) {
    const found = fromEntries(study, { store: 'redis', keyKinds: ['lock'] }, (lock) =>
      say.lock(aboutLock(study, lock)),
    );
    const switchedOn = study.settings['General.BlockSiteTaskWhileRunning'].value && study.releaseHas('locks');
    if (found.count > 0 || !switchedOn) return { observations: [observe('error', found, say)] };
    return { observations: [observe('warning', single(say.setting()), { ...say, title: say.settingTitle })] };
  },
});
