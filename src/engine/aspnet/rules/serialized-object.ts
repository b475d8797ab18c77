import { defineRule } from './support/define-rule.ts';
import { fromItems, inStore, isObject } from './support/in-store.ts';

export const serializedObject = defineRule({
  id: 'serialized-object',
  checklist: 12,
  severity: 'info',
  symptoms: ['requests-slow'],
  conditions: ['**Info** for each item name under which something other than a primitive is stored.'],
  texts: {
    name: { en: 'Item that is not a primitive', ja: '基本型でない項目' },
    title: {
      en: '{count, plural, one {# item is stored as a serialized object} other {# items are stored as serialized objects}}.',
      ja: 'オブジェクトとしてシリアル化されている項目が {count, number} 種類あります。',
    },
    reason: {
      en: 'They go through BinaryFormatter, which is slow and bulky. Merely reading one makes the session dirty, so that it is saved again.',
      ja: '低速でサイズも大きい BinaryFormatter で変換されます。読み取るだけでセッションが変更済みと見なされ、再び保存されます。',
    },
    remedy: {
      en: 'Store strings, numbers, dates and the like, and rebuild objects from them.',
      ja: '文字列、数値、日時などを保存し、オブジェクトはそこから組み立ててください。',
    },
  },
  check: (study) => inStore(study, () => fromItems(study, isObject)),
});
