import { expect, it } from 'vitest';
import { ledgerOf } from '../../../../src/engine/pleasanter/history/index.ts';
import { lossesIn } from '../../../../src/engine/pleasanter/investigation/incidents.ts';
import { dumpOf, guid, judge } from '../../../support/case.ts';

// Ordinary offices, in which nothing is to be inferred that did not happen.

const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];
const monday = Date.UTC(2026, 10, 2);
const weekdays = (count) => [...Array(count).keys()].filter((each) => each % 7 < 5);
const edge = (version) => `Mozilla/5.0 (Windows NT 10.0) Chrome/${version}.0.0.0 Edg/${version}.0.0.0`;
const browsers = (count, more) =>
  Array.from({ length: count }, (_, at) => ({ user: at + 2, address: `10.0.0.${at}`, ...more }));

/** Writes the log of a site on 1.5.3.0, whose sessions and logins last a day. */
function office() {
  const rows = [];
  let guids = 0;
  function request(time, browser, Method, more) {
    const node = browser.node ?? 'web1';
    const held = (browser.sessions ??= {})[node];
    const session = (browser.sessions[node] =
      held && time - held.last <= day ? held : { guid: guid(++guids) });
    session.last = time;
    const Class = Method === 'login' || Method === 'authenticate' ? 'users' : 'items';
    rows.push({
      CreatedTime: new Date(time).toISOString().replace('T', ' ').slice(0, 23),
      ...{ Class, Method, Url: `http://host/${Class}${Class === 'items' ? '/5' : ''}/${Method}` },
      ...{ HttpMethod: 'GET', RequestData: null, UrlReferer: browser.isOpen ? 'http://host/' : null },
      ...{ SessionGuid: session.guid, MachineName: node, AssemblyVersion: '1.5.3.0' },
      ...{ UserHostAddress: browser.address, UserAgent: browser.agent ?? edge(141), Creator: 0, Updator: 0 },
      ...more,
    });
    browser.isOpen = true;
  }
  return {
    /** Logs in if need be, filters the table and keeps at it. */
    work(browser, date, from = 9, hours = 8) {
      const start = monday + date * day + from * hour + browser.user * minute;
      const as = { Creator: browser.user, Updator: browser.user };
      if (!browser.signsOnElsewhere && start - (browser.issued ?? 0) > day) {
        request(start - 9000, browser, 'login');
        const RequestData = `ControlId=Login&Users_RememberMe=${browser.remembers === true}`;
        request(start - 4000, browser, 'authenticate', {
          Updator: browser.user,
          HttpMethod: 'POST',
          RequestData,
        });
        browser.issued = start;
      }
      if (start - browser.issued > day / 2) browser.issued = start;
      request(start, browser, 'index', as);
      const RequestData = 'ViewFilters_Search=x&ControlId=ViewFilters_Search';
      request(start + minute, browser, 'gridrows', { ...as, HttpMethod: 'POST', RequestData });
      for (let later = 0.5; later <= hours; later += 0.5) request(start + later * hour, browser, 'index', as);
    },
    async told() {
      const SysLogs = rows
        .sort((a, b) => a.CreatedTime.localeCompare(b.CreatedTime))
        .map((row, at) => ({ ...row, SysLogId: at + 1 }));
      const tables = {
        SysLogs,
        Sites: [{ SiteId: 5, SiteSettings: {} }],
        Items: [{ ReferenceId: 5, SiteId: 5 }],
      };
      const { study } = await judge([dumpOf(tables)], { 'Session.RetentionPeriod': 1440 });
      const ledger = ledgerOf(study);
      const lost = lossesIn(ledger).filter(({ symptom }) => symptom === 'filter-lost');
      return {
        inferred: ledger.plan.amendments,
        causes: [...new Set(lost.map(({ cause }) => cause))].sort(),
      };
    },
  };
}

it('keeps apart the two computers that everyone uses on two days', async () => {
  const { work, told } = office();
  for (const browser of browsers(8)) {
    work(browser, 0);
    work({ user: browser.user, address: `10.1.0.${browser.user}` }, 1);
  }
  expect(await told()).toEqual({ inferred: {}, causes: ['other-browser'] });
});

it('keeps apart two computers behind one address, of which one has a newer browser', async () => {
  const { work, told } = office();
  const [[older], [newer]] = [browsers(1, { agent: edge(140) }), browsers(1)];
  work(older, 0, 9, 2);
  work(newer, 0, 14, 2);
  work(older, 2, 9, 2);
  expect(await told()).toEqual({ inferred: {}, causes: ['other-browser'] });
});

it('sees no restart where everyone shuts down at night, and comes back by a restored tab', async () => {
  const { work, told } = office();
  const all = browsers(4, { remembers: true });
  for (const date of weekdays(5))
    for (const browser of all) work(Object.assign(browser, { sessions: {} }), date);
  expect(await told()).toEqual({ inferred: {}, causes: ['browser-closed'] });
});

it('takes no weekend for a hole under single sign-on', async () => {
  const { work, told } = office();
  const all = browsers(6, { signsOnElsewhere: true });
  for (const date of weekdays(12)) for (const browser of all) work(browser, date);
  work({ user: 1, address: '10.0.0.99' }, 1, 11, 0.5);
  expect(await told()).toEqual({ inferred: {}, causes: ['idle'] });
});

it('sees no restart of a node that is merely idle', async () => {
  const { work, told } = office();
  const [first, second] = browsers(2);
  work(first, 0, 9, 0.5);
  work(Object.assign(second, { node: 'web2' }), 0);
  work(Object.assign(first, { node: 'web2' }), 0, 12, 3);
  expect(await told()).toEqual({ inferred: {}, causes: ['other-node'] });
});
