import { defineRule } from './support/define-rule.ts';
import { at, inConfig, isCookieless } from './support/in-site.ts';

export const reusedExpiredId = defineRule({
  id: 'reused-expired-id',
  checklist: 26,
  severity: 'warning',
  symptoms: ['wrong-session'],
  conditions: [
    '**Warning** if `cookieless` is anything but UseCookies and `regenerateExpiredSessionId` is false.',
  ],
  texts: {
    name: { en: 'Expired ids in URLs are reused', ja: '期限切れの ID の再利用' },
    title: {
      en: 'An expired id in a URL is accepted for a new session.',
      ja: 'URL に含まれる期限切れの ID が、新しいセッションにそのまま使われます。',
    },
    reason: {
      en: 'Everyone who follows the same indexed, shared or planted link ends up in one session.',
      ja: '検索結果、共有されたリンク、攻撃者が用意したリンクなど、同じ URL を開いた全員が 1 つのセッションを共有してしまいます。',
    },
    remedy: {
      en: 'Turn regeneration on. It cannot protect an id that is still live, so also issue a new id at login.',
      ja: 'ID の再生成を有効にしてください。有効期限内の ID は保護できないため、ログイン時にも新しい ID を発行します。',
    },
    found: { en: 'regenerateExpiredSessionId is false.', ja: 'regenerateExpiredSessionId が false です。' },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: isCookieless,
      find: ({ regeneratesId }) =>
        !regeneratesId.value &&
        at(regeneratesId, say.found(), '<sessionState regenerateExpiredSessionId="true" />'),
    }),
});
