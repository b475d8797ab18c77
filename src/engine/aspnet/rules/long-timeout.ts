import { duration } from '../../model/message.ts';
import { second } from '../../model/wall-time.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';
import { firstRows, fromRows, hasStore, inStore } from './support/in-store.ts';

const usualMinutes = 20;

export const longTimeout = defineRule({
  id: 'long-timeout',
  checklist: 28,
  severity: 'warning',
  symptoms: ['database-grows', 'wrong-session'],
  conditions: [
    '**Warning** if `timeout` in web.config is over 20 minutes, and for each timeout over 20 minutes among the stored sessions. Either input is enough.',
  ],
  texts: {
    name: { en: 'Long timeout', ja: '長すぎるタイムアウト' },
    title: {
      en: 'Sessions last over 20 minutes without a request.',
      ja: '操作がなくても、セッションが 20 分を超えて残ります。',
    },
    reason: {
      en: 'Abandoned sessions fill the store for that long, and a stolen or forgotten id stays usable.',
      ja: '使われなくなったセッションがその間ずっと保存先に残り、盗まれた ID や放置された ID も有効なままになります。',
    },
    remedy: {
      en: 'Use the shortest timeout that works. Code can also set it, through Session.Timeout.',
      ja: '業務に支障のない範囲で、できるだけ短くしてください。コードの Session.Timeout で設定している場合もあります。',
    },
    configured: { en: 'timeout is {minutes, number} minutes.', ja: 'timeout が {minutes, number} 分です。' },
    stored: {
      en: '{sessions, plural, one {# stored session has} other {# stored sessions have}} a timeout of {timeout}.',
      ja: 'タイムアウトが {timeout} のセッションが {sessions, number} 件保存されています。',
    },
  },
  check(study, say) {
    const configured = inConfig(study, {
      find: ({ timeout }) =>
        timeout.value > usualMinutes &&
        at(
          timeout,
          say.configured({ minutes: timeout.value }),
          `<sessionState timeout="${String(usualMinutes)}" />`,
        ),
    });
    if (!hasStore(study)) return configured;
    const sql = `SELECT timeout, count(*) AS sessions, count(*) OVER () AS total FROM asp_sessions
      WHERE timeout > ${String(usualMinutes * 60)} GROUP BY timeout ORDER BY timeout DESC`;
    const stored = inStore(study, () =>
      fromRows(firstRows<{ timeout: number; sessions: number }>(study, sql), ({ timeout, sessions }) => ({
        summary: say.stored({ timeout: duration(timeout * second), sessions }),
        entries: [],
      })),
    );
    return { ...stored, spots: [...configured.spots, ...stored.spots] };
  },
});
