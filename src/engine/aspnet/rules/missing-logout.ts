import { plain } from '../../model/tagged.ts';
import { siteOf } from '../site/site.ts';
import { defineRule } from './support/define-rule.ts';
import { codeNeeds, inSource, isOn } from './support/in-site.ts';

export const missingLogout = defineRule({
  id: 'missing-logout',
  checklist: 29,
  severity: 'warning',
  symptoms: ['wrong-session', 'database-grows'],
  conditions: [
    '**Warning** if no file of the site calls `Session.Abandon`. Not checked while any of its code is missing.',
  ],
  texts: {
    name: { en: 'Sessions are never abandoned', ja: 'セッションを破棄する処理の欠如' },
    title: {
      en: 'Nothing in the site calls Session.Abandon.',
      ja: 'サイト内に Session.Abandon の呼び出しがありません。',
    },
    reason: {
      en: 'A session then lives until it times out, and the next person at that browser inherits it.',
      ja: 'セッションはタイムアウトまで残り、同じブラウザを次に使う人に引き継がれます。',
    },
    remedy: {
      en: 'Offer an easy logout that calls Session.Abandon. A script can also call it when the window closes, though not reliably.',
      ja: 'Session.Abandon を呼び出すログアウト機能を、分かりやすい場所に用意してください。確実ではありませんが、ウィンドウを閉じるときにスクリプトから呼び出す方法もあります。',
    },
    found: {
      en: 'Session.Abandon is not found in {files, plural, one {# source file} other {# source files}}.',
      ja: 'ソースファイル {files, number} 件のどこにも Session.Abandon がありません。',
    },
  },
  check(study, say) {
    const { files, configs, endpoints } = siteOf(study.replica);
    if (configs.length > 0 && !configs.some(isOn)) return { spots: [], inapplicable: true };
    if (files.some(({ abandons }) => abandons)) return { spots: [] };
    const summary = say.found({ files: files.filter(({ isSource }) => isSource).length });
    const unread = new Set([
      ...endpoints.filter(({ isWhole }) => !isWhole).map(({ file }) => file),
      ...files.filter(({ lacksCode }) => lacksCode).map(({ path }) => path),
    ]);
    if (unread.size > 0) return { spots: [], needs: codeNeeds([...unread]) };
    return inSource(study, () => [{ summary, entries: [], correction: plain('Session.Abandon()') }]);
  },
});
