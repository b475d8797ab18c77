import { marks } from '../facts.ts';
import { defineRule } from './support/define-rule.ts';
import { fromItems, inStore } from './support/in-store.ts';

export const storedSecret = defineRule({
  id: 'stored-secret',
  checklist: 39,
  severity: 'warning',
  symptoms: [],
  conditions: [
    '**Warning** for each item name under which the name or the contents look like a password, a token or a card number.',
  ],
  texts: {
    name: { en: 'Secrets in the session', ja: 'セッション内の秘密情報' },
    title: {
      en: '{count, plural, one {# item seems} other {# items seem}} to hold a password, a token or a card number.',
      ja: 'パスワード、トークン、カード番号を含むと思われる項目が {count, number} 種類あります。',
    },
    reason: {
      en: 'The store is not encrypted, so they can be read from it and from every backup and export.',
      ja: '保存先は暗号化されていないため、保存先そのものやバックアップ、エクスポートから読み取れます。',
    },
    remedy: {
      en: 'Keep them out of the session, and treat this export as confidential. Reports leave the values out.',
      ja: 'セッションには保存しないでください。このエクスポートも秘密情報として扱います。レポートに値は含まれません。',
    },
    found: {
      en: '{item}, in {sessions, plural, one {# session} other {# sessions}}.',
      ja: '{item}（セッション {sessions, number} 件）',
    },
  },
  check: (study, say) =>
    inStore(study, () => fromItems(study, `e.marks & ${String(marks.sensitive)}`, say.found)),
});
