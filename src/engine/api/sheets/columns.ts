import { common } from '../../../../resources/texts/common.ts';
import { logins } from '../../../../resources/texts/logins.ts';
import type { CaseApplication } from '../../case/application.ts';
import { conditionsOf } from '../../case/entry-conditions.ts';
import { entriesAfter } from '../../case/entry-list.ts';
import type { EntryFilter } from '../../model/entry-filter.ts';
import { defineMessages, just, type Message, type Say } from '../../model/message.ts';
import { plain, type Plain, type Tagged } from '../../model/tagged.ts';
import { chosenLogins, loginRow, type LoginFilter, type LoginRow } from '../logins/list.ts';
import type { OpenCase } from '../open-case.ts';
import type { EntryRow } from '../results.ts';
import { entryRow } from '../views/entries.ts';
import { resolveFilter } from '../views/filter.ts';

const say = defineMessages('sheet', {
  store: common.store,
  user: common.user,
  keyTitle: { en: 'Kind', ja: '種類' },
  site: common.site,
  size: common.bytes,
  userId: common.userId,
  login: common.loginId,
  since: logins.since,
  lastRequest: logins.lastRequest,
  expires: common.expires,
  address: logins.address,
  browser: common.browser,
  switchedTo: logins.switched,
  ticket: logins.ticket,
  basis: { en: 'Basis', ja: '根拠' },
  notes: common.remarks,
});

/** No bare text, so that nothing can pass the masks. */
type Cell = Tagged | Message | number | null;
type Column<Row> = [title: Say, cell: (row: Row) => Cell];

const rowsPerPart = 2000;

const sheetOf = <Row>(columns: Column<Row>[], rows: Row[], next: number | null) => ({
  titles: columns.map(([title]): Cell => title()),
  rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
  next,
});

function entryColumns({ terms, hasPeople }: CaseApplication): Column<EntryRow>[] {
  const columns: (Column<EntryRow> | false)[] = [
    [terms.time, ({ time }) => time],
    hasPeople && [say.store, ({ store }) => plain(store)],
    [terms.owner, ({ owner }) => owner],
    hasPeople && [say.user, ({ user }) => user],
    [terms.key, ({ key }) => key],
    hasPeople && [say.keyTitle, ({ keyTitle }) => keyTitle],
    [terms.page, ({ page }) => page],
    hasPeople && [say.site, ({ site }) => site],
    [say.size, ({ size }) => size],
    [terms.value, ({ summary }) => summary],
  ];
  return columns.filter((column) => column !== false);
}

export function entrySheet(open: OpenCase, filter: EntryFilter, after: number) {
  const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
  const { entries, next } = entriesAfter(open.replica, conditions, after, rowsPerPart);
  const rows = entries.map((entry) => entryRow(open, entry));
  return sheetOf(entryColumns(open.application), rows, next);
}

/** Spreadsheets take this form for a time, and not that with a `T`. */
const timeCell = (iso: Plain | null) => iso && plain(iso.text.slice(0, 19).replace('T', ' '));

const loginColumns: Column<LoginRow>[] = [
  [say.user, ({ user }) => user],
  [say.userId, ({ userId }) => userId],
  [say.login, ({ login }) => login],
  [say.since, ({ since }) => timeCell(since)],
  [say.lastRequest, ({ lastRequest }) => timeCell(lastRequest)],
  [say.expires, ({ expires }) => timeCell(expires)],
  [say.address, ({ address }) => address],
  [say.browser, ({ browser }) => browser],
  [say.switchedTo, ({ switchedTo }) => switchedTo],
  [say.ticket, ({ ticket }) => ticket],
  [say.basis, ({ basisLabel }) => basisLabel],
  [say.notes, ({ notes }) => just(notes)],
];

export function loginSheet(open: OpenCase, filter: LoginFilter, after: number) {
  const [chosen, end] = [chosenLogins(open, filter), after + rowsPerPart];
  return sheetOf(loginColumns, chosen.slice(after, end).map(loginRow), end < chosen.length ? end : null);
}
