import { defineRule } from './support/define-rule.ts';
import { fromItems, inStore, isObject } from './support/in-store.ts';

/** Once the framework's names are struck out, a name still follows the start, a bracket or a comma. */
const namesOwnClass = `
  replace(replace(',' || replace(replace(e.details ->> 'type', '[', ','), ' ', ''), ',System.', ''), ',Microsoft.', '')
  GLOB '*,[^],]*'`;

export const heavyClass = defineRule({
  id: 'heavy-class',
  checklist: 14,
  severity: 'info',
  symptoms: ['requests-slow', 'database-grows'],
  conditions: [
    '**Info** for each item name under which an application’s own class, or an array or generic collection of one, is over 1 KB.',
  ],
  texts: {
    name: { en: 'Large application class', ja: 'サイズの大きい独自クラス' },
    title: {
      en: '{count, plural, one {# item holds} other {# items hold}} an application’s class of over 1 KB.',
      ja: '1 KB を超える独自クラスの項目が {count, number} 種類あります。',
    },
    reason: {
      en: 'Every field is serialized, even those that could be looked up again, such as product names and prices.',
      ja: '商品名や価格のように取得し直せるものも含め、すべてのフィールドがシリアル化されます。',
    },
    remedy: {
      en: 'Leave out the fields that can be derived, with [NonSerialized] or ISerializable.',
      ja: '再取得できるフィールドは、[NonSerialized] か ISerializable で保存対象から外してください。',
    },
  },
  check: (study) =>
    inStore(study, () => fromItems(study, `e.size > 1024 AND ${isObject} AND ${namesOwnClass}`)),
});
