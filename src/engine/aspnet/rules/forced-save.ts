import { defineRule } from './support/define-rule.ts';
import { atUse, inEndpoints } from './support/in-site.ts';

export const forcedSave = defineRule({
  id: 'forced-save',
  checklist: 16,
  severity: 'info',
  symptoms: ['requests-slow'],
  conditions: [
    '**Info** for each page with access True that assigns an item its own unchanged value, or casts an item to a type that is not primitive.',
  ],
  texts: {
    name: { en: 'Needless save', ja: '不要な保存の発生' },
    title: {
      en: '{count, plural, one {# page causes} other {# pages cause}} a save even when nothing has changed.',
      ja: '変更がなくてもセッションの保存が発生するページが {count, number} 件あります。',
    },
    reason: {
      en: 'Any assignment makes the session dirty, and so does merely reading an item that is not a primitive. Out of process, the whole session is then sent back to the store.',
      ja: '値が同じでも、代入するとセッションは変更済みと見なされます。基本型でない項目は、読み取るだけでも同様です。プロセス外のモードでは、そのたびにセッション全体が保存先に送られます。',
    },
    remedy: {
      en: 'Store and read primitives, and assign only when the value has changed.',
      ja: '基本型で読み書きし、値が変わったときだけ代入してください。',
    },
    rewrite: {
      en: 'A value is assigned back unchanged {where}.',
      ja: '{where}、変更していない値を代入し直しています。',
    },
    object: { en: 'An object is read {where}.', ja: '{where}オブジェクトを読み取っています。' },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'page',
      access: 'True',
      find(page) {
        const { rewrite, objectRead } = page.uses;
        if (rewrite) return atUse(page, rewrite, say.rewrite, 'if (changed) Session["name"] = value;');
        return objectRead && atUse(page, objectRead, say.object, '(int)Session["name.Id"]');
      },
    }),
});
