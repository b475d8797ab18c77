import { defineRule } from './support/define-rule.ts';
import { inCore } from './support/in-core.ts';
import { at } from './support/in-site.ts';

export const misplacedSession = defineRule({
  id: 'misplaced-session',
  severity: 'error',
  symptoms: ['session-lost', 'id-changes'],
  conditions: [
    '**Error** if an ASP.NET Core site uses the session and never calls `UseSession`, or calls it after `UseEndpoints`, `UseMvc`, a terminal `Run` or its own middleware that uses the session.',
    '`UseSession` after `MapControllers` and the like is sound.',
  ],
  texts: {
    name: { en: 'Session middleware out of order', ja: 'セッションのミドルウェアの順序' },
    title: {
      en: 'The session is used before UseSession has run.',
      ja: 'UseSession より前にセッションが使われます。',
    },
    reason: {
      en: 'Every request that touches the session fails with “Session has not been configured for this application or request”.',
      ja: 'セッションを使うリクエストは、すべて「Session has not been configured for this application or request」で失敗します。',
    },
    remedy: {
      en: 'Call UseSession after UseRouting, and before anything that uses the session.',
      ja: 'UseSession を UseRouting の後、セッションを使う処理の前で呼び出してください。',
    },
    late: { en: 'UseSession comes too late.', ja: 'UseSession の呼び出しが遅すぎます。' },
    missing: { en: 'UseSession is never called.', ja: 'UseSession が呼び出されていません。' },
  },
  check: (study, say) =>
    inCore(
      study,
      ({ pipeline }) => [pipeline],
      ({ pipeline }) =>
        (pipeline.value === 'late' || pipeline.value === 'missing') &&
        at(pipeline, say[pipeline.value](), 'app.UseRouting(); app.UseSession(); …'),
    ),
});
