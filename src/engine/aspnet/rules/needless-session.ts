import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inEndpoints } from './support/in-site.ts';

export const needlessSession = defineRule({
  id: 'needless-session',
  checklist: 1,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each page with access True that never uses Session, in its own code or in any that it runs.',
    'That includes an ObjectDataSource’s methods, a ReportViewer, and what Global.asax or a module does with the session on every request. An MVC view is not a page.',
  ],
  texts: {
    name: { en: 'Page locks a session that it never uses', ja: 'セッションを使わないページによるロック' },
    title: {
      en: '{count, plural, one {# page takes} other {# pages take}} the session’s lock without using the session.',
      ja: 'セッションを使わないにもかかわらずロックを取得するページが {count, number} 件あります。',
    },
    reason: {
      en: 'A page with access True holds the lock while it runs. The same user’s other requests wait, and look again only every 500 ms.',
      ja: 'アクセス設定が True のページは、実行中ずっとロックを保持します。同じユーザの他のリクエストは待たされ、500 ms ごとにしか再試行しません。',
    },
    remedy: {
      en: 'Set EnableSessionState to False on these pages.',
      ja: 'これらのページの EnableSessionState を False にしてください。',
    },
    found: {
      en: 'Access is True, and Session is never used.',
      ja: 'アクセス設定は True ですが、Session を使っていません。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'page',
      access: 'True',
      needsWhole: true,
      find: (page) => !page.uses.any && at(page, say.found(), accessSetting('page', 'False')),
    }),
});
