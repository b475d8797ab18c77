import { recordedIn } from '../recorded/index.ts';
import { defineRule } from './support/define-rule.ts';

export const loggedFailure = defineRule({
  id: 'logged-failure',
  severity: 'error',
  symptoms: ['session-lost'],
  conditions: [
    '**Error** for each message in the application’s log that the session cookie could not be read or was held back, that the session is not configured, or that the cache failed.',
    '**Warning** for each that the keys may not be kept. **Info** for each session that a good cookie did not find, as after any timeout.',
  ],
  texts: {
    name: { en: 'Session trouble in the log', ja: 'ログに記録されたセッションの異常' },
    title: {
      en: 'The log has {count, plural, one {# message} other {# messages}} about a session or its keys being lost.',
      ja: 'セッションやキーの消失に関するメッセージが、ログに {count, number} 件あります。',
    },
    reason: {
      en: 'ASP.NET Core mostly carries on with an empty session, so the log is the only trace.',
      ja: 'ASP.NET Core は多くの場合、空のセッションで処理を続けるため、痕跡はログにしか残りません。',
    },
    remedy: {
      en: 'Investigate “The session is lost”, with the site’s folder and a HAR file if you have them.',
      ja: '「調査」で症状「セッションが切れる」を選んでください。サイトのフォルダや HAR ファイルがあれば、一緒に開いてください。',
    },
  },
  check({ replica }) {
    const { log } = recordedIn(replica);
    const errors = log.of(
      'key-missing',
      'payload-invalid',
      'cookie-unreadable',
      'session-cookie-suppressed',
      'not-configured',
      'store-failed',
    );
    return {
      spots: [
        ...errors.map((event) => log.evidence(event)),
        ...log.of('keys-fleeting').map((event) => ({ ...log.evidence(event), severity: 'warning' as const })),
        ...log.misses.map(({ event }) => ({ ...log.evidence(event), severity: 'info' as const })),
      ],
      inapplicable: log.logs.length === 0,
    };
  },
});
