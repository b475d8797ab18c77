import { plain } from '../../model/tagged.ts';
import { siteOf } from '../site/site.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const lockingByDefault = defineRule({
  id: 'locking-by-default',
  checklist: 4,
  severity: 'info',
  advice: true,
  symptoms: ['requests-slow'],
  conditions: ['**Info** if the site-wide `<pages enableSessionState>` is absent or true.'],
  texts: {
    name: { en: 'Every page locks by default', ja: '既定で全ページがロックを取得' },
    title: {
      en: 'Pages take the session’s lock unless they opt out.',
      ja: '個別に指定しない限り、すべてのページがセッションのロックを取得します。',
    },
    reason: {
      en: 'Each new page queues behind the same user’s other requests, whether or not it needs the session.',
      ja: 'セッションが必要かどうかに関係なく、追加したページはすべて、同じユーザの他のリクエストの完了を待つことになります。',
    },
    remedy: {
      en: 'Give EnableSessionState="True" to the pages that write, then make ReadOnly or false the default.',
      ja: '書き込むページに EnableSessionState="True" を指定してから、既定値を ReadOnly か false にしてください。',
    },
    found: { en: 'The default access of pages is True.', ja: 'ページの既定のアクセス設定が True です。' },
  },
  check(study, say) {
    const result = inConfig(study, {
      reads: ['pages'],
      find: ({ isRoot, defaultAccess }) =>
        isRoot &&
        defaultAccess.value === 'True' &&
        at(defaultAccess, say.found(), '<pages enableSessionState="ReadOnly" />'),
    });
    const files = siteOf(study.replica).endpoints.map(({ file, access }) => ({
      file: plain(file),
      access: access && plain(access),
    }));
    return files.length > 0 ? { ...result, files } : result;
  },
});
