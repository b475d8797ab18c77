import { defineRule } from './support/define-rule.ts';
import { at, inSource } from './support/in-site.ts';

export const sessionLoop = defineRule({
  id: 'session-loop',
  checklist: 15,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: ['**Warning** for each loop over `Session`, `Session.Keys` or `Session.Contents`.'],
  texts: {
    name: { en: 'Loop over the session', ja: 'セッション全体の列挙' },
    title: {
      en: '{count, plural, one {# loop runs} other {# loops run}} over the whole session.',
      ja: 'セッション全体を列挙するコードが {count, number} か所あります。',
    },
    reason: {
      en: 'Out of process, an item is deserialized only when it is read. Enumerating the session, or even its keys, deserializes them all.',
      ja: 'プロセス外のモードでは、項目は読み取るときに初めて逆シリアル化されます。キーだけであっても、列挙するとすべての項目が逆シリアル化されます。',
    },
    remedy: {
      en: 'Read only the items that are needed, by name.',
      ja: '必要な項目だけを、名前を指定して読み取ってください。',
    },
    found: { en: 'The session is enumerated.', ja: 'セッションを列挙しています。' },
  },
  check: (study, say) =>
    inSource(study, ({ files }) =>
      files.flatMap(({ path, loops = [] }) =>
        loops.map((line) =>
          at({ file: path, line }, say.found(), /\.vb$/i.test(path) ? 'Session("name")' : 'Session["name"]'),
        ),
      ),
    ),
});
