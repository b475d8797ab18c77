import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inEndpoints } from './support/in-site.ts';

export const needlessHandlerLock = defineRule({
  id: 'needless-handler-lock',
  checklist: 5,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each handler with `IRequiresSessionState` that neither writes to Session nor changes an object read from it.',
  ],
  texts: {
    name: { en: 'Handler locks a session that it never writes', ja: '書き込まないハンドラによるロック' },
    title: {
      en: '{count, plural, one {# handler takes} other {# handlers take}} the session’s lock without writing.',
      ja: 'セッションに書き込まないにもかかわらずロックを取得するハンドラが {count, number} 件あります。',
    },
    reason: {
      en: 'Browsers call handlers side by side, for images and AJAX. With IRequiresSessionState they run one at a time, with waits in steps of 500 ms.',
      ja: 'ハンドラは画像や AJAX のために並行して呼び出されますが、IRequiresSessionState があると 1 つずつ実行され、500 ms 単位の待ちが発生します。',
    },
    remedy: {
      en: 'Use IReadOnlySessionState if it reads, and no marker interface if it does not.',
      ja: '読み取る場合は IReadOnlySessionState に変更し、使わない場合はマーカーインターフェイスを外してください。',
    },
    reads: { en: 'Session is only read.', ja: 'Session は読み取るだけです。' },
    unused: { en: 'Session is never used.', ja: 'Session を使っていません。' },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'handler',
      access: 'True',
      needsWhole: true,
      find(handler) {
        if (handler.uses.change) return null;
        return handler.uses.any
          ? at(handler, say.reads(), accessSetting('handler', 'ReadOnly'))
          : at(handler, say.unused(), accessSetting('handler', 'False'));
      },
    }),
});
