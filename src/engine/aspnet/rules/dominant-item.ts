import { defineRule } from './support/define-rule.ts';
import { fromItems, inStore, isObject } from './support/in-store.ts';

const overHalf = "e.size * 2 > (SELECT size FROM asp_sessions WHERE id = e.details ->> 'session')";

export const dominantItem = defineRule({
  id: 'dominant-item',
  checklist: 13,
  severity: 'warning',
  symptoms: ['requests-slow', 'database-grows'],
  conditions: [
    '**Warning** for each item name under which something other than a primitive is over 1 KB and over half of its session.',
  ],
  texts: {
    name: { en: 'One object fills the session', ja: 'セッションの大半を占めるオブジェクト' },
    title: {
      en: '{count, plural, one {# object takes} other {# objects take}} over half of {count, plural, one {its session} other {their sessions}}.',
      ja: 'セッションの半分以上を占めるオブジェクトが {count, number} 種類あります。',
    },
    reason: {
      en: 'To read any part of it, all of it is deserialized, and then serialized again on saving.',
      ja: '一部を読み取るだけでも全体が逆シリアル化され、保存時には全体が再びシリアル化されます。',
    },
    remedy: {
      en: 'Flatten it into separate items that load and save independently: for a cart, a count, then an id and a quantity for each line.',
      ja: '個別に読み書きできる複数の項目に分割してください。カートであれば、行数と、行ごとの商品 ID と数量に分けます。',
    },
  },
  check: (study) => inStore(study, () => fromItems(study, `e.size > 1024 AND ${isObject} AND ${overHalf}`)),
});
