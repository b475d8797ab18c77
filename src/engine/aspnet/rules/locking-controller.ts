import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inEndpoints } from './support/in-site.ts';

export const lockingController = defineRule({
  id: 'locking-controller',
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each MVC controller that has no `[SessionState]` to spare it the lock, and neither writes to Session nor uses TempData.',
  ],
  texts: {
    name: { en: 'Controllers that lock without writing', ja: '書き込まないコントローラによるロック' },
    title: {
      en: '{count, plural, one {# controller takes} other {# controllers take}} the session’s lock without writing.',
      ja: '書き込みがないにもかかわらずセッションをロックするコントローラが {count, number} 件あります。',
    },
    reason: {
      en: 'Every action of an MVC controller locks the session, whatever web.config says of pages. Parallel AJAX calls then run one at a time, in steps of 500 ms.',
      ja: 'MVC のコントローラは、web.config の pages の設定に関係なく、どのアクションでもセッションをロックします。同時に送った AJAX の呼び出しは、500 ms 刻みで 1 件ずつ処理されます。',
    },
    remedy: {
      en: 'Mark these controllers [SessionState(SessionStateBehavior.ReadOnly)], after checking that no view or filter of theirs writes.',
      ja: 'ビューやフィルタでも書き込んでいないことを確認し、コントローラに [SessionState(SessionStateBehavior.ReadOnly)] を付けてください。',
    },
    found: {
      en: 'The controller locks, and never writes.',
      ja: 'セッションをロックしますが、書き込みはありません。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'controller',
      access: 'True',
      needsWhole: true,
      // Its views and filters are not followed, and may read the session.
      find: (controller) =>
        !controller.uses.change && at(controller, say.found(), accessSetting('controller', 'ReadOnly')),
    }),
});
