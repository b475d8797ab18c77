import { code } from '../../model/tagged.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig, isCookieless } from './support/in-site.ts';

export const idInUrl = defineRule({
  id: 'id-in-url',
  checklist: 25,
  severity: 'warning',
  symptoms: ['wrong-session', 'session-lost', 'id-changes'],
  conditions: ['**Warning** if `cookieless` is anything but UseCookies or false.'],
  texts: {
    name: { en: 'Session id in the URL', ja: 'URL に含まれるセッション ID' },
    title: { en: 'Session ids can travel in URLs.', ja: 'セッション ID が URL に含まれることがあります。' },
    reason: {
      en: 'Such ids leak through bookmarks, logs, Referer headers and shared links, and a link can plant one. A link that lacks the id starts a new session.',
      ja: 'ブックマーク、ログ、Referer ヘッダ、共有したリンクから ID が漏れます。リンクを使って特定の ID を使わせることもできます。また、ID のないリンクをたどると新しいセッションになります。',
    },
    remedy: {
      en: 'Use cookies. If some clients cannot, prefer UseDeviceProfile to UseUri.',
      ja: 'Cookie を使ってください。Cookie を使えないクライアントがある場合も、UseUri ではなく UseDeviceProfile にします。',
    },
    found: { en: 'cookieless is {value}.', ja: 'cookieless が {value} です。' },
  },
  check: (study, say) =>
    inConfig(study, {
      find: (config) =>
        isCookieless(config) &&
        at(
          config.cookieless,
          say.found({ value: code(config.cookieless.value) }),
          '<sessionState cookieless="UseCookies" />',
        ),
    }),
});
