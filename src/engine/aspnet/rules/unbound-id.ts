import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const unboundId = defineRule({
  id: 'unbound-id',
  checklist: 27,
  severity: 'info',
  advice: true,
  symptoms: ['wrong-session'],
  conditions: ['**Info** if there is no `sessionIDManagerType`.'],
  texts: {
    name: { en: 'Session id not bound to its client', ja: 'クライアントに紐付かないセッション ID' },
    title: {
      en: 'A session id works from any browser and network.',
      ja: 'セッション ID は、どのブラウザやネットワークからでも使えます。',
    },
    reason: {
      en: 'The built-in id manager checks only the form of an id, so whoever learns one has the session.',
      ja: '標準の ID マネージャは ID の形式しか検証しないため、ID を知った人は誰でもそのセッションを使えます。',
    },
    remedy: {
      en: 'Consider an id manager that binds the id to a hash of the user agent and the client’s network. That is weak behind shared proxies.',
      ja: 'ユーザエージェントとクライアントのネットワークのハッシュに ID を紐付ける ID マネージャを検討してください。ただし、共用のプロキシ経由では効果が限られます。',
    },
    found: { en: 'There is no sessionIDManagerType.', ja: 'sessionIDManagerType がありません。' },
  },
  check: (study, say) =>
    inConfig(study, {
      find: ({ hasIdManager }) =>
        !hasIdManager.value && at(hasIdManager, say.found(), '<sessionState sessionIDManagerType="…" />'),
    }),
});
