import { damageText } from '../sessions.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

export const damagedSession = defineRule({
  id: 'damaged-session',
  severity: 'warning',
  symptoms: ['session-lost'],
  restsOn: [],
  conditions: [
    '**Warning** for each session whose blob is malformed. One that is merely cut short is left out, since exports do that.',
  ],
  texts: {
    name: { en: 'Unreadable session', ja: '読み込めないセッション' },
    title: {
      en: '{count, plural, one {# session is} other {# sessions are}} stored in a form that ASP.NET cannot load.',
      ja: 'ASP.NET が読み込めない形式で保存されたセッションが {count, number} 件あります。',
    },
    reason: {
      en: 'Each request that loads such a session fails. The framework itself writes one when an item whose name is null holds null.',
      ja: 'このセッションを読み込むリクエストはすべて失敗します。名前が null の項目に null を代入した場合にも、.NET Framework がこの形式で保存します。',
    },
    remedy: {
      en: 'Have those users close their browser, or delete the sessions. Look for code that uses a null name as a key of Session.',
      ja: '該当するユーザにブラウザを閉じてもらうか、セッションを削除してください。Session のキーに null を使うコードがないか確認してください。',
    },
    found: { en: '{session}: {damage}', ja: '{session}：{damage}' },
  },
  check: (study, say) =>
    inStore(study, () =>
      fromSessions(
        study,
        { where: "s.damage = 'malformed'", orderBy: 's.expires DESC' },
        ({ owner, damageAt }) =>
          say.found({ session: study.names.owner(owner), damage: damageText('malformed', damageAt) }),
      ),
    ),
});
