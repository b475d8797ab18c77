import { common } from '../../../../resources/texts/common.ts';
import { logins } from '../../../../resources/texts/logins.ts';
import type { CaseApplication } from '../../case/application.ts';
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
  store: common.store,
  owner: common.owner,
  user: common.user,
  key: common.key,
  keyTitle: { en: 'Kind', ja: '種類' },
  page: common.page,
  site: common.site,
  size: common.bytes,
  summary: common.value,
  userId: { en: 'User id', ja: 'ユーザ ID' },
  login: { en: 'Login', ja: 'ログイン ID' },
  since: logins.since,
  lastRequest: logins.lastRequest,
  expires: logins.expires,
  address: logins.address,
  browser: common.browser,
  switchedTo: logins.switched,
  ticket: logins.ticket,
  basis: { en: 'Basis', ja: '根拠' },
  notes: common.remarks,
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

/** Entries that belong to no person or table have fewer columns, under their application's own titles. */
function itemSheet({ terms }: CaseApplication, rows: EntryRow[], next: number | null) {
  const titles: Cell[] = [terms.time(), terms.owner(), terms.key(), terms.page(), say.size(), terms.value()];
  const cellsOf = ({ time, owner, key, page, size, summary }: EntryRow): Cell[] => [
    time,
    owner,
    key,
    page,
    size,
    summary,
  ];
  return { titles, rows: rows.map(cellsOf), next };
}

export function entrySheet(open: OpenCase, filter: EntryFilter, after: number) {
  const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
  const { entries, next } = entriesAfter(open.replica, conditions, after, rowsPerPart);
  const rows = entries.map((entry) => entryRow(open, entry));
  return open.study.sessions ? itemSheet(open.application, rows, next) : sheetOf(entryColumns, rows, next);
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
  const [chosen, end] = [chosenLogins(open, filter), after + rowsPerPart];
  return sheetOf(loginColumns, chosen.slice(after, end).map(loginRow), end < chosen.length ? end : null);
}
