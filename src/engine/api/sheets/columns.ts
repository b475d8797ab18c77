import { conditionsOf } from '../../case/entry-conditions.ts';
import { entriesAfter } from '../../case/entry-list.ts';
import type { EntryFilter } from '../../model/entry-filter.ts';
import { defineMessages, just, type Message } from '../../model/message.ts';
import { plain, type Plain, type Tagged } from '../../model/tagged.ts';
import { chosenLogins, loginRow, type LoginFilter, type LoginRow } from '../logins/list.ts';
import type { OpenCase } from '../open-case.ts';
import type { EntryRow } from '../results.ts';
import { entryRow } from '../views/entries.ts';
import { resolveFilter } from '../views/filter.ts';

const say = defineMessages('sheet', {
  time: { en: 'Updated', ja: '更新日時' },
  store: { en: 'Store', ja: '保存先' },
  owner: { en: 'Owner', ja: '所有者' },
  user: { en: 'User', ja: 'ユーザ' },
  key: { en: 'Key', ja: 'キー' },
  keyTitle: { en: 'Kind', ja: '種類' },
  page: { en: 'Page', ja: 'ページ' },
  site: { en: 'Site', ja: 'サイト' },
  size: { en: 'Bytes', ja: 'バイト' },
  summary: { en: 'Value', ja: '値' },
  lastAccess: { en: 'Last access (UTC)', ja: '最終アクセス（UTC）' },
  session: { en: 'Session', ja: 'セッション' },
  item: { en: 'Item', ja: '項目' },
  application: { en: 'Application', ja: 'アプリケーション' },
  type: { en: 'Type', ja: '型' },
  userId: { en: 'User id', ja: 'ユーザ ID' },
  login: { en: 'Login', ja: 'ログイン ID' },
  since: { en: 'Since', ja: 'ログイン日時' },
  lastRequest: { en: 'Last request', ja: '最終リクエスト' },
  expires: { en: 'Expires', ja: '有効期限' },
  address: { en: 'Address', ja: 'IP アドレス' },
  browser: { en: 'Browser', ja: 'ブラウザ' },
  switchedTo: { en: 'Switched to', ja: '切り替え先' },
  ticket: { en: 'Ticket', ja: '認証チケット' },
  basis: { en: 'Basis', ja: '根拠' },
  notes: { en: 'Remarks', ja: '備考' },
});

/** No bare text, so that nothing can pass the masks. */
type Cell = Tagged | Message | number | null;
type Columns<Row> = Partial<Record<keyof typeof say, (row: Row) => Cell>>;

const rowsPerPart = 2000;

const sheetOf = <Row>(columns: Columns<Row>, rows: Row[], next: number | null) => ({
  titles: Object.keys(columns).map((name): Cell => say[name as keyof typeof say]()),
  rows: rows.map((row) => Object.values(columns).map((cell) => cell(row))),
  next,
});

const entryColumns: Columns<EntryRow> = {
  time: ({ time }) => time,
  store: ({ store }) => plain(store),
  owner: ({ owner }) => owner,
  user: ({ user }) => user,
  key: ({ key }) => key,
  keyTitle: ({ keyTitle }) => keyTitle,
  page: ({ page }) => page,
  site: ({ site }) => site,
  size: ({ size }) => size,
  summary: ({ summary }) => summary,
};

const itemColumns: Columns<EntryRow> = {
  lastAccess: ({ time }) => time,
  session: ({ owner }) => owner,
  item: ({ key }) => key,
  application: ({ page }) => page,
  size: ({ size }) => size,
  type: ({ summary }) => summary,
};

export function entrySheet(open: OpenCase, filter: EntryFilter, after: number) {
  const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
  const { entries, next } = entriesAfter(open.replica, conditions, after, rowsPerPart);
  const rows = entries.map((entry) => entryRow(open, entry));
  return sheetOf(open.study.sessions ? itemColumns : entryColumns, rows, next);
}

/** Spreadsheets take this form for a time, and not that with a `T`. */
const timeCell = (iso: Plain | null) => iso && plain(iso.text.slice(0, 19).replace('T', ' '));

const loginColumns: Columns<LoginRow> = {
  user: ({ user }) => user,
  userId: ({ userId }) => userId,
  login: ({ login }) => login,
  since: ({ since }) => timeCell(since),
  lastRequest: ({ lastRequest }) => timeCell(lastRequest),
  expires: ({ expires }) => timeCell(expires),
  address: ({ address }) => address,
  browser: ({ browser }) => browser,
  switchedTo: ({ switchedTo }) => switchedTo,
  ticket: ({ ticket }) => ticket,
  basis: ({ basisLabel }) => basisLabel,
  notes: ({ notes }) => just(notes),
};

export function loginSheet(open: OpenCase, filter: LoginFilter, after: number) {
  const [logins, end] = [chosenLogins(open, filter), after + rowsPerPart];
  return sheetOf(loginColumns, logins.slice(after, end).map(loginRow), end < logins.length ? end : null);
}
