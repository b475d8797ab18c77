import { defineRule } from './support/define-rule.ts';
import { accessSetting, atUse, inEndpoints } from './support/in-site.ts';

export const disabledSessionUse = defineRule({
  id: 'disabled-session-use',
  checklist: 6,
  severity: 'error',
  symptoms: ['changes-lost'],
  conditions: [
    '**Error** for each page or handler with access False that uses Session. Under `mode="Off"` all have that access.',
    'A use that follows a test of `Context.Session` for null does not count.',
  ],
  texts: {
    name: { en: 'Session used where it is disabled', ja: 'セッションが無効な場所での使用' },
    title: {
      en: '{count, plural, one {# page or handler uses} other {# pages or handlers use}} Session without access to it.',
      ja: 'セッションが無効な設定で Session を使うページやハンドラが {count, number} 件あります。',
    },
    reason: {
      en: 'That code fails when it runs: Page.Session throws an HttpException, and HttpContext.Session is null.',
      ja: 'そのコードは実行時に失敗します。Page.Session は HttpException をスローし、HttpContext.Session は null になります。',
    },
    remedy: {
      en: 'Enable the session there, or remove the use.',
      ja: 'セッションを有効にするか、Session を使うコードを削除してください。',
    },
    found: {
      en: 'Access is False, and Session is used {where}.',
      ja: 'アクセス設定は False ですが、{where} Session を使っています。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      access: 'False',
      find(endpoint) {
        const { unguarded, change } = endpoint.uses;
        const correction = endpoint.isOff
          ? '<sessionState mode="InProc" />'
          : accessSetting(endpoint.kind, change ? 'True' : 'ReadOnly');
        return unguarded && atUse(endpoint, unguarded, say.found, correction);
      },
    }),
});
