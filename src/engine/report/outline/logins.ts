import { common } from '../../../../resources/texts/common.ts';
import { logins } from '../../../../resources/texts/logins.ts';
import type { Report } from '../schema.ts';
import { paragraph, type Block, type Table } from './blocks.ts';
import { timeText, type Wording } from './wording.ts';

type Logins = NonNullable<Report['logins']>;
type Login = Logins['rows'][number];

const switched = { en: 'Switched to {user}.', ja: '{user} に切り替え中です。' };
const usable = {
  en: '{total, plural, one {# login} other {# logins}} of {people, plural, one {# person} other {# people}} could be used at the time of capture.{more, select, true { The newest {shown, number} are listed.} other {}}',
  ja: '取得時点で有効なログインは {total, number} 件（{people, number} 人）です。{more, select, true {新しい順に {shown, number} 件を掲載しています。} other {}}',
};

export function loginTable(rows: Login[], t: Wording): Table {
  const remarks = ({ certain, basisLabel, switchedTo: user, notes }: Login) => [
    ...(certain ? [] : [basisLabel]),
    ...(user === null ? [] : [t(switched, { user })]),
    ...notes,
  ];
  return t.table(rows, [
    [logins.person, 'user'],
    [logins.since, ({ since }) => timeText(since)],
    [logins.lastRequest, ({ lastRequest }) => timeText(lastRequest)],
    [common.expires, ({ expires }) => timeText(expires)],
    [logins.address, 'address'],
    [logins.browser, 'browser'],
    [common.remarks, remarks],
  ]);
}

export const loginBlocks = ({ rows, total, people, limits }: Logins, t: Wording): Block[] => [
  paragraph(t(usable, { total, people, more: String(total > rows.length), shown: rows.length })),
  ...limits.map((text) => paragraph(text)),
  loginTable(rows, t),
];
