import type { Result } from '../../../engine/api/protocol.ts';
import type { Summary } from '../engine.ts';
import { count, counted, say } from '../language.ts';
import { styled } from '../terminal/layout.ts';
import { findingsView } from './findings.ts';

export function preflightView(summary: Summary, result: Result<'preflight', 'text'>): string[] {
  const { to, tried, affected, users } = result;
  const tally = say({
    en: `Written on ${to} and read back: ${counted(tried, 'entry', 'entries')}. ${count(affected)} would not work, for ${counted(users, 'user', 'users')}.`,
    ja: `保存値 ${count(tried)} 件を ${to} に書き込んで読み出した場合、${count(affected)} 件に問題が出ます（対象のユーザ ${count(users)} 人）。`,
  });
  // The last line of the findings counts the rules of `check`.
  return [...findingsView(summary, { ...result, passed: [] }).slice(0, -1), styled('bold', tally)];
}
