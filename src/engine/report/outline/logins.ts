import { defineMessages, type Language } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { disclose } from '../disclose.ts';
import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';

const say = defineMessages('report-logins', {
  user: { en: 'Person', ja: 'ユーザ' },
  since: { en: 'Since', ja: 'ログイン日時' },
  lastRequest: { en: 'Last request', ja: '最終リクエスト' },
  expires: { en: 'Expires', ja: '有効期限' },
  address: { en: 'Address', ja: 'IP アドレス' },
  browser: { en: 'Browser', ja: 'ブラウザ' },
  remarks: { en: 'Remarks', ja: '備考' },
  switched: { en: 'Switched to {user}.', ja: '{user} に切り替え中です。' },
  total: {
    en: '{total, plural, one {# login} other {# logins}} of {people, plural, one {# person} other {# people}} could be used at the time of capture.{more, select, true { The newest {shown, number} are listed.} other {}}',
    ja: '取得時点で有効なログインは {total, number} 件（{people, number} 人）です。{more, select, true {新しい順に {shown, number} 件を掲載しています。} other {}}',
  },
});

const timeText = (iso: string | null): string => iso?.slice(0, 19).replace('T', ' ') ?? '';

export function loginBlocks(
  { rows, total, people, limits }: NonNullable<Report['logins']>,
  language: Language,
): Block[] {
  const t = (name: keyof typeof say, params = {}) =>
    disclose(say[name](params), { language, audience: 'outside', form: 'text' }, '');
  const more = plain(String(total > rows.length));
  const table: Block = {
    kind: 'table',
    columns: (['user', 'since', 'lastRequest', 'expires', 'address', 'browser', 'remarks'] as const).map(
      (name) => ({ title: t(name) }),
    ),
    rows: rows.map((row) => [
      row.user,
      ...[row.since, row.lastRequest, row.expires].map(timeText),
      row.address ?? '',
      row.browser ?? '',
      [
        ...(row.certain ? [] : [row.basisLabel]),
        ...(row.switchedTo === null ? [] : [t('switched', { user: plain(row.switchedTo) })]),
        ...row.notes,
      ].join('\n'),
    ]),
  };
  return [
    { kind: 'text', text: t('total', { total, people, more, shown: rows.length }) },
    ...limits.map((text): Block => ({ kind: 'text', text })),
    ...(rows.length > 0 ? [table] : []),
  ];
}
