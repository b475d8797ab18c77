import { expect, it } from 'vitest';
import { storeAt } from '../../../../src/engine/pleasanter/historian/past-store.ts';
import { ledgerOf } from '../../../../src/engine/pleasanter/history/index.ts';
import { reconcile } from '../../../../src/engine/pleasanter/history/reconcile.ts';
import { lossesIn } from '../../../../src/engine/pleasanter/investigation/incidents.ts';
import { dumpOf, inWords, judge } from '../../../support/case.ts';
import { ask } from './ask.ts';
import { lived } from './lived.ts';

const login = { op: 'login', userId: 2 };
const list = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, search: 'word' };
const hours = (count) => ({ op: 'wait', seconds: count * 3600 });
const everyone = (step) => ['A', 'B', 'C'].map((browser, index) => step(browser, index + 1));
const lostFilter = { symptom: 'filter-lost', user: 2, site: 5 };
const Sites = [{ SiteId: 5, SiteSettings: { SaveViewType: 1 } }];

/** The life's Sessions, beside a log that has been tampered with. */
function withLog({ remains: { Sessions, SysLogs, capturedAt } }, change, settings) {
  const backup = dumpOf({ Sessions, SysLogs: change(SysLogs), Sites });
  return judge([backup], { capturedAt, zone: 'UTC', applicationZone: 'UTC', ...settings });
}

it('asks for a newer log about a time after its end, unless the store still holds the value', async () => {
  const lists = everyone((browser, userId) => ({ ...list, browser, orLogIn: userId }));
  const life = await lived([...lists, { ...filter, browser: 'B' }, hours(2), ...lists]);
  const cut = await withLog(life, (rows) => rows.filter(({ CreatedTime }) => CreatedTime < '2026-10-05T10'));
  expect(ask(cut, { ...lostFilter, when: '11:04' }).verdict.outcome).toBe('readable');
  expect(ask(cut, { symptom: 'message-missing', user: 2, when: '11:04' }).verdict).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringMatching(/^The log ends at 2026-10-05 09:0/),
  });
  expect(reconcile(ledgerOf(cut.study)).storeEnds).toBeUndefined();
  expect(inWords(storeAt(cut.study, Date.parse('2026-10-05T10:30Z')).notice)).toMatch(/The log ends at/);
});

it('does not call a login valid to someone who has just had to make it', async () => {
  const life = await lived([login, list, hours(30), login, list, hours(1), list]);
  const cut = await withLog(life, (rows) => rows.filter(({ CreatedTime }) => CreatedTime > '2026-10-06'));
  const at = (when) => ask(cut, { symptom: 'logged-out', user: 2, when }).verdict;
  expect(at('15:02')).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringMatching(/no earlier login/),
  });
  expect(at('15:58').outcome).toBe('readable');
});

it('does not take a filter that was typed again for one that was kept, where the log lacks the first', async () => {
  const life = await lived([login, filter, hours(2), { op: 'logout' }, login, list, filter, hours(1), list]);
  const at = (judged, when) => ask(judged, { ...lostFilter, when }).verdict;
  const cut = await withLog(life, (rows) => rows.filter(({ CreatedTime }) => CreatedTime > '2026-10-05T10'));
  expect(at(cut, '11:03')).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringMatching(/does not show what .* had set/),
  });
  expect(at(cut, '12:03').outcome).toBe('readable');
  expect(at(await withLog(life, () => []), '11:03').outcome).toBe('need-data');
  expect(at(await withLog(life, (rows) => rows), '11:03').cause).toBe('logout');
});

it('finds nothing sound at a time of which the log has no row', async () => {
  const life = await lived([login, filter, hours(4), list]);
  expect(ask(life, { ...lostFilter, when: '11:00' }).verdict).toMatchObject({
    outcome: 'need-data',
    adminRemedy: expect.stringMatching(/EnableLoggingToDatabase/),
  });
});

it('does not take a login for unremembered where the log has no forms', async () => {
  const life = await lived([
    { ...login, remember: true },
    list,
    hours(30),
    { op: 'close-browser' },
    login,
    list,
  ]);
  const bare = await withLog(life, (rows) => rows.map((row) => ({ ...row, RequestData: null })));
  expect(ask(bare, { symptom: 'logged-out', user: 2, when: '15:02' }).verdict.cause).toBe('login-expired');
});

it('follows the logins where the tickets deny the stated RetentionPeriod', async () => {
  const day = everyone((browser, userId) => [
    { ...list, browser, orLogIn: userId },
    { ...list, browser },
  ]).flat();
  const first = everyone((browser, userId) => ({ op: 'login', browser, userId }));
  const life = await lived([...first, ...day, hours(30), ...day]);
  const stated = await withLog(life, (rows) => rows, { 'Session.RetentionPeriod': 10_080 });
  const { verdict } = ask(stated, { symptom: 'logged-out', user: 2, when: '15:03' });
  expect(verdict.cause).toBe('login-expired');
});

it('asks for the Url column instead of saying that nothing was set', async () => {
  const life = await lived([login, filter, { op: 'logout' }, login, list]);
  const bare = await withLog(life, (rows) => rows.map((row) => ({ ...row, Url: null })));
  expect(ask(bare, lostFilter).verdict.summary).toMatch(/Url column/);
});

it('does not take a backup without Items for a filtered one', async () => {
  const records = [5, 6, 7].map((siteId) => ({ op: 'open-record', siteId }));
  const life = await lived([login, list, ...records]);
  const { study } = await withLog(life, (rows) => rows);
  expect(reconcile(ledgerOf(study))).toMatchObject({ suggests: [], missing: new Set() });
});

it('says once that it rests on the log alone, and never that nothing needs doing for want of a trace', async () => {
  const life = await lived([login, filter, { op: 'logout' }, login, list, hours(1), filter, list]);
  const alone = await judge([dumpOf({ SysLogs: life.remains.SysLogs, Sites })], {
    'Session.RetentionPeriod': 1440,
    'Session.UseKeyValueStore': false,
  });
  const { summary } = ask(alone, lostFilter).verdict;
  expect(summary).toMatch(/earlier incident/);
  expect(summary.match(/log alone/g)).toHaveLength(1);
  for (const symptom of ['attachment-missing', 'api-value-missing'])
    expect(ask(life, { symptom, user: 2 }).verdict.adminRemedy).toMatch(/^Confirm/);
});

it('leaves the save type unanswered where the verdict waits for it', async () => {
  const life = await lived([login, filter, { op: 'logout' }, login, list]);
  const alone = await judge([dumpOf({ SysLogs: life.remains.SysLogs })]);
  const { steps, verdict } = ask(alone, lostFilter);
  expect(verdict.adminRemedy).toMatch(/management screen/);
  expect(steps[2]).toMatchObject({ decisive: true, suppositions: [{ name: 'saveType', value: null }] });
  expect(ask(alone, { ...lostFilter, suppose: { saveType: 'session' } }).verdict.cause).toBe('logout');
});

it('asks for the whole log across rows that were left out, but not across a pause', async () => {
  const logout = { op: 'logout' };
  const life = await lived([login, filter, hours(2), logout, hours(2), login, list]);
  const isLater = ({ CreatedTime }) => CreatedTime > '2026-10-05T12';
  const without = (skipped) =>
    withLog(life, (rows) =>
      rows
        .filter(({ Method }) => Method !== 'logout')
        .map((row) => ({ ...row, SysLogId: row.SysLogId + (isLater(row) ? skipped : 0) })),
    );
  const holed = await without(500);
  expect(ask(holed, lostFilter).verdict).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringMatching(/^The log lacks the rows from 2026-10-05 09:00/),
  });
  expect(lossesIn(ledgerOf(holed.study)).filter(({ certain }) => certain)).toEqual([]);
  expect(ledgerOf((await without(30)).study).holes).toEqual([]);
});
