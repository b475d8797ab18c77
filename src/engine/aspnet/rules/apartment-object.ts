import { defineRule } from './support/define-rule.ts';
import { at, inSource } from './support/in-site.ts';

export const apartmentObject = defineRule({
  id: 'apartment-object',
  checklist: 17,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each `AspCompat="true"`, and each result of `CreateObject` that is put in Session, directly or through a variable.',
  ],
  texts: {
    name: { en: 'STA COM object in the session', ja: 'セッション内の STA COM オブジェクト' },
    title: {
      en: '{count, plural, one {# place ties} other {# places tie}} the session to a COM apartment.',
      ja: 'セッションを COM のアパートメントに固定するコードが {count, number} か所あります。',
    },
    reason: {
      en: 'An STA object belongs to one thread, so the session’s requests wait for that thread. Nor can it be saved out of process.',
      ja: 'STA オブジェクトは 1 つのスレッドに属するため、そのセッションのリクエストは同じスレッドが空くのを待つことになります。プロセス外のモードでは保存もできません。',
    },
    remedy: {
      en: 'Keep COM objects out of the session: create and release them within a request. Remove AspCompat once the page needs no STA object.',
      ja: 'COM オブジェクトはセッションに保存せず、リクエストごとに生成して解放してください。STA オブジェクトが不要になったら、AspCompat も外します。',
    },
    compat: { en: 'AspCompat is true.', ja: 'AspCompat が true です。' },
    stored: {
      en: 'The result of CreateObject is put in Session.',
      ja: 'CreateObject の結果を Session に保存しています。',
    },
  },
  check: (study, say) =>
    inSource(study, ({ files }) =>
      files.flatMap(({ path: file, aspCompat, comObjects = [] }) => [
        aspCompat !== undefined &&
          at({ file, line: aspCompat }, say.compat(), '<%@ Page … AspCompat="false" %>'),
        ...comObjects.map((line) => at({ file, line }, say.stored(), 'local = Server.CreateObject(…)')),
      ]),
    ),
});
