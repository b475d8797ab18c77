import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inEndpoints, placeText } from './support/in-site.ts';

export const needlessLock = defineRule({
  id: 'needless-lock',
  checklist: 2,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each page with access True that uses Session, but neither writes to it nor changes an object read from it.',
  ],
  texts: {
    name: { en: 'Page locks a session that it only reads', ja: '読み取りだけのページによるロック' },
    title: {
      en: '{count, plural, one {# page takes} other {# pages take}} the session’s lock only to read.',
      ja: 'セッションを読み取るだけの処理でロックを取得するページが {count, number} 件あります。',
    },
    reason: {
      en: 'Pages with access True run one at a time for each user, with waits in steps of 500 ms. ReadOnly pages run side by side, and save a round trip to the store.',
      ja: 'アクセス設定が True のページはユーザごとに 1 つずつ実行され、500 ms 単位の待ちが発生します。ReadOnly のページは並行して実行され、保存先との通信も 1 回減ります。',
    },
    remedy: {
      en: 'Set EnableSessionState to ReadOnly, unless the page changes an object that it reads from the session.',
      ja: 'セッションから読み取ったオブジェクトを変更していなければ、EnableSessionState を ReadOnly にしてください。',
    },
    found: {
      en: 'Access is True, and Session is only read (first at {use}).',
      ja: 'アクセス設定は True ですが、Session は読み取るだけです（最初の使用箇所は {use}）。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'page',
      access: 'True',
      needsWhole: true,
      find: (page) =>
        page.uses.any &&
        !page.uses.change &&
        at(page, say.found({ use: placeText(page.uses.any) }), accessSetting('page', 'ReadOnly')),
    }),
});
