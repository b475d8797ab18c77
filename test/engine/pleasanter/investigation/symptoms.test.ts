import { describe, expect, it } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { symptomsIn } from '../../../../src/engine/api/words/symptoms.ts';
import { inWords } from '../../../support/case.ts';
import { ask } from './ask.ts';
import { lived } from './lived.ts';

const login = { op: 'login', userId: 2 };
const admin = { op: 'login', userId: 1 };
const logout = { op: 'logout' };
const restart = { op: 'restart' };
const list = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, search: 'word' };
const sort = { op: 'filter', siteId: 5, sort: 'Title' };
const record = { op: 'open-record', siteId: 5 };
const save = { op: 'save-record', siteId: 5 };
const saves = (saveType, siteId = 5) => ({ op: 'configure-site', siteId, saveType });
const hours = (count) => ({ op: 'wait', seconds: count * 3600 });
const page = (url, more) => ({ op: 'request', url, kind: 'page', ...more });
const api = (action, body) => ({
  op: 'api',
  browser: 'A',
  action,
  body: { SessionKey: 'k', SessionValue: 'v', ...body },
});
const settings = (action) => ({ op: 'edit-settings', siteId: 5, action });
const editUser = (action) => ({ op: 'edit-user', userId: 3, action });
const link = { op: 'sort-link', siteId: 5, table: 'Results_Source7' };
const someoneElse = page('/users/login', { browser: 'Z' });
const job = [
  { op: 'context', page: 'items/5', userId: 3 },
  { op: 'lock', job: 'Import', siteId: 5 },
];
const file = 'AB12'.repeat(8);
const upload = {
  op: 'request',
  url: '/items/105/binaries/upload',
  log: { RequestData: `uuid=${file}` },
  store: { [`TempFile_${file}`]: '' },
};
const download = page(`/binaries/${file}/downloadtemp`);
const chunk = (chunk, dropsCookies) => ({ op: 'upload-chunk', chunk, userId: 2, dropsCookies });
const failure = (ErrMessage, ErrStackTrace) => ({
  ...list,
  log: { SysLogType: 90, Method: 'index:OnException', ErrMessage, ErrStackTrace },
});
const sameKey = 'ArgumentException: An item with the same key has already been added. Key: View';
const redis = { backend: 'redis' };
const locks = { settings: { 'General.BlockSiteTaskWhileRunning': true } };

/** For each symptom: what happened → [steps, outcome, words of the verdict, set-up, more of the question]. */
const stories = {
  'filter-lost': {
    'an error that may have emptied a view since set again': [
      [login, filter, failure('Timeout', ''), list, hours(1), filter],
      'need-data',
      'if the error logged then',
      {},
      { when: '2026-10-05 09:00:50' },
    ],
    'a change of save type under Redis, with the filter set again': [
      [saves('session'), login, filter, saves('user'), list, hours(1), filter],
      'other-owner',
      'changed to User',
      redis,
      { when: '2026-10-05 09:01:00' },
    ],
    'an earlier moment, with a later filter in another browser': [
      [login, filter, { ...login, browser: 'B' }, { ...filter, browser: 'B' }, list, hours(1), list],
      'readable',
      'at 2026-10-05 09:00:30 was still there',
      {},
      { when: '2026-10-05 09:01:10' },
    ],
    'a moment before the save type changed': [
      [saves('session'), login, filter, list, hours(1), saves('user'), list],
      'readable',
      'still there',
      {},
      { when: '2026-10-05 09:00:50' },
    ],
    'a time read from a clock that is seconds behind': [
      [login, filter, { op: 'wait', seconds: 120 }, restart, list],
      'other-owner',
      'restarted',
      {},
      { when: '2026-10-05 09:02:57' },
    ],
    'a sort order, where no filter was ever set': [
      [login, sort, logout, login],
      'removed',
      'sort order set by Person 2 (@2) on Table 5',
    ],
    'a sort order, on a table that was not named': [
      [login, sort, restart, list],
      'other-owner',
      'sort order set by Person 2 (@2) on Table 5',
      {},
      { site: undefined },
    ],
    'a sort order that is still there, and no filter': [
      [login, sort, list],
      'absent',
      'Only a sort order was set',
    ],
    'a sort order that was reset beside a filter that stays': [
      [
        login,
        filter,
        sort,
        { ...list, view: { Search: 'word' }, log: { RequestData: 'ControlId=ViewSorters_Reset' } },
      ],
      'readable',
      'reads it. The sort order set by',
    ],
    'a sort order, when asked about': [
      [login, { op: 'filter', siteId: 5, sort: 'Title' }, logout, login],
      'removed',
      'sort order set by Person 2 (@2) on Table 5',
      {},
      { suppose: { aspect: 'sort' } },
    ],
    'a link to a view that holds no filter': [
      [login, { ...list, log: { Url: '/items/5/index?View=%7B%7D' } }, list],
      'absent',
      'not stored',
    ],
    'a restart': [
      [login, filter, restart, list],
      'other-owner',
      'application restarted at 2026-10-05 09:00:40',
    ],
    'a restart, with the GUID in a cookie': [
      [login, filter, restart, list],
      'readable',
      'still stored',
      { pleasanter: '1.5.9.0' },
    ],
    'a second node': [[login, filter, { ...list, node: '2' }], 'other-owner', 'another node'],
    'a second computer': [
      [login, filter, { ...login, browser: 'B' }, { ...list, browser: 'B' }],
      'other-owner',
      'another browser or computer',
    ],
    'a logout after the last visit': [[login, filter, logout], 'removed', 'logout'],
    'an emptied search box': [
      [login, filter, { ...filter, search: '' }],
      'overwritten',
      'cleared on the screen',
    ],
    'one of two filters emptied': [
      [login, { ...filter, own: true }, { ...filter, search: '' }],
      'readable',
      'still stored',
    ],
    'a failed query': [
      [login, filter, { op: 'filter', siteId: 5, sort: 'Body', fails: true, log: { ErrMessage: 'x' } }],
      'overwritten',
      'list failed',
    ],
    'a calendar that forgets it on each change of month': [
      [saves('none'), login, filter, { ...list, mode: 'calendar' }],
      'not-saved',
      'save type is None',
    ],
    'a change from User to Session': [
      [saves('user'), login, filter, saves('session'), list],
      'other-owner',
      'changed to Session',
    ],
    'a weekend under Redis': [
      [saves('user'), login, filter, hours(60), login, list],
      'expired',
      'expired from Redis',
      redis,
    ],
    'daily work on another table under Redis': [
      [
        saves('user'),
        saves('user', 6),
        login,
        filter,
        hours(20),
        { ...list, siteId: 6 },
        hours(20),
        { ...list, siteId: 6 },
        list,
      ],
      'readable',
      'still stored',
      redis,
    ],
    'a visit that itself starts the clean-up': [
      [login, filter, hours(13), page('/'), hours(13), list],
      'readable',
      'still stored',
    ],
    'a clean-up started by someone else': [
      [login, filter, hours(13), page('/'), hours(13), someoneElse, list],
      'expired',
      'daily clean-up',
    ],
    'a logout that is supposed not to matter': [
      [login, filter, logout, login, list],
      'need-data',
      'should be stored',
      {},
      { suppose: { saveType: 'user' } },
    ],
    'a lost sort order': [
      [login, { op: 'filter', siteId: 5, sort: 'Title' }, logout, login, list],
      'removed',
      'sort order',
      {},
      { suppose: { aspect: 'sort' } },
    ],
    'a time after the capture': [
      [login, filter],
      'need-data',
      'before the time asked about',
      {},
      { when: '2026-10-06 09:00' },
    ],
  },
  'filter-stuck': {
    'a filter that returns after the save type went back to None': [
      [
        saves('none'),
        saves('session'),
        login,
        filter,
        saves('none'),
        { op: 'reset-filter', siteId: 5 },
        list,
      ],
      'readable',
      'clearing it is not saved',
    ],
    'a hidden condition behind empty filter boxes': [
      [login, { op: 'filter', siteId: 5, column: 'ClassA', value: '["x"]' }, list],
      'readable',
      'ClassA',
    ],
    'a filter that was reset': [
      [login, filter, { op: 'reset-filter', siteId: 5 }],
      'absent',
      'holds no filter',
    ],
  },
  'view-mode-lost': {
    'a mode chosen after the last record was opened': [
      [login, record, { ...list, mode: 'calendar' }],
      'readable',
      'still stored',
    ],
    'a list in another tab': [
      [login, { ...list, mode: 'calendar' }, list, record],
      'overwritten',
      'list was opened',
    ],
    'nothing in between': [[login, { ...list, mode: 'calendar' }, record], 'readable', 'display mode'],
  },
  'link-sort-lost': {
    Redis: [[login, link, record], 'split', 'first “_”', redis],
    'a linked table that saves no views': [[saves('none', 7), login, link, record], 'not-saved', 'None'],
    'the database': [[login, link, record], 'readable', 'link-table order'],
  },
  'site-error': {
    'an MCP call on 1.5.2.0': [
      [saves('user'), login, filter, { op: 'mcp', siteId: 5, userId: 2 }, list],
      'duplicate',
      'stored twice',
      { pleasanter: '1.5.2.0' },
    ],
    'a “same key” exception from other code': [
      [login, failure(sameKey, 'at Implem.Pleasanter.Libraries.Settings.SiteSettings.Init()')],
      'not-session',
      'other code',
    ],
    'a “same key” exception from the store': [
      [login, failure(sameKey, 'at Implem.Pleasanter.Models.SessionUtilities.Get()')],
      'duplicate',
      'gone now',
    ],
    'no error at all': [[login, list], 'not-session', 'no error'],
  },
  'message-missing': {
    'a browser that never came back': [
      [login, save, { op: 'night', nights: 2 }, someoneElse, someoneElse],
      'expired',
      'without a request',
    ],
    'a save on another table': [
      [login, { ...save, siteId: 6 }, { ...list, siteId: 6 }],
      'absent',
      'on this table',
    ],
    'an API call, in the database': [
      [login, save, { op: 'request', url: '/api/items/5/get' }, record],
      'readable',
      'reached the next page',
    ],
    'an API call, in Redis': [
      [login, save, { op: 'request', url: '/api/items/5/get' }, record],
      'consumed',
      '/api/items/5/get',
      redis,
    ],
    'another tab that loads a page': [
      [login, save, { ...list, siteId: 6 }, record],
      'consumed',
      '/items/6/index',
    ],
  },
  'message-misplaced': {
    'a page opened an hour later': [[login, save, hours(1), { ...list, siteId: 6 }], 'readable', 'Table 6'],
    'no page yet': [[login, save], 'readable', 'still waiting'],
  },
  'logged-out': {
    'a busy first half of the day': [
      [login, hours(9), list, hours(16), page('/users/login')],
      'expired',
      'ran out at 2026-10-06 09:00:20',
    ],
    'a request in the second half': [[login, hours(13), list, hours(13)], 'readable', 'valid until'],
    'a logout': [[login, logout], 'removed', 'logged out'],
    'a closed browser': [
      [login, list, { op: 'close-browser' }, page('/users/login')],
      'other-owner',
      'no longer sent',
    ],
    'logins that differ between two nodes': [
      [login, list, page('/users/login', { node: '2', anonymous: true })],
      'other-store',
      'two nodes',
    ],
    'an earlier expiry, by the time of the new login': [
      [login, hours(30), login, list],
      'expired',
      'ran out',
      {},
      { when: '2026-10-06 15:01' },
    ],
  },
  'still-logged-in': {
    'a remembered login': [
      [{ ...login, remember: true }, list, { op: 'close-browser' }, hours(1), list],
      'readable',
      'is persistent',
    ],
    'a logout in another browser': [
      [login, list, { ...login, browser: 'B' }, { ...logout, browser: 'B' }],
      'readable',
      'only that of another browser',
    ],
    'a logout that did not take': [[login, logout, page('/', { as: 2 })], 'readable', 'with no new login'],
    'a logout that did': [[login, list, logout], 'absent', 'No login'],
  },
  'everyone-logged-out': {
    'a key ring that has expired': [
      [login, hours(13), list, hours(13)],
      'expired',
      'have expired from Redis',
      redis,
    ],
    'a key ring made anew': [[login, hours(30), restart, login], 'expired', 'new ones were made', redis],
    'a key ring in the database': [[login, hours(30), restart, login], 'readable', 'not the cause'],
  },
  'wrong-user': {
    'a switch in force': [
      [admin, { op: 'switch-user', userId: 2 }, { ...list, as: 2 }],
      'readable',
      'is in force',
    ],
    'a switch that cannot be ended under Redis before 1.5.0.0': [
      [admin, { op: 'switch-user', userId: 2 }, { op: 'end-switch', as: 2 }],
      'readable',
      'cannot be ended',
      { ...redis, pleasanter: '1.4.20.0' },
    ],
    'a switch that was ended': [
      [admin, { op: 'switch-user', userId: 2 }, { op: 'end-switch', as: 2 }],
      'removed',
      'lasted from',
      redis,
    ],
    'no switch': [[login, list], 'not-session', 'No user switch'],
  },
  'settings-lost': {
    'discarded settings that return under Redis before 1.4.17.0': [
      [login, settings('open'), settings('change'), settings('open')],
      'readable',
      'stay in Redis',
      { ...redis, pleasanter: '1.4.16.0' },
    ],
    'an editor opened again': [
      [login, settings('open'), settings('change'), settings('open'), settings('save')],
      'overwritten',
      'opened afresh',
    ],
    'a restart before Update': [
      [login, settings('open'), settings('change'), restart, settings('save')],
      'other-owner',
      'restarted',
    ],
  },
  'addresses-erased': {
    'a restart while the editor was open': [
      [admin, editUser('open'), restart, editUser('save')],
      'other-owner',
      'restarted',
      {},
      { user: 3, site: undefined },
    ],
    'an undisturbed edit': [
      [admin, editUser('open'), editUser('save')],
      'readable',
      'mail addresses',
      {},
      { user: 1, site: undefined },
    ],
  },
  'attachment-missing': {
    'a restart before the download': [[login, upload, restart, download], 'other-owner', 'restarted'],
    'a logout after the download': [[login, upload, download, logout], 'readable', 'still there'],
  },
  'upload-fails': {
    'a client that drops cookies': [
      [chunk('first', true), { op: 'close-browser' }, chunk('last', true)],
      'other-owner',
      'keeps no cookies',
    ],
  },
  'passkey-fails': {
    Redis: [
      [login, { op: 'passkey', action: 'begin' }, { op: 'passkey', action: 'answer' }],
      'split',
      'passkey challenge',
      redis,
    ],
    'the database': [
      [login, { op: 'passkey', action: 'begin' }, { op: 'passkey', action: 'answer' }],
      'readable',
      'passkey challenge',
    ],
  },
  'api-value-missing': {
    'a key given as the script spells it': [
      [login, api('set'), api('get')],
      'readable',
      'still stored',
      {},
      { key: 'k' },
    ],
    'SavePerUser on set alone': [
      [login, api('set', { SavePerUser: true }), api('get')],
      'other-owner',
      'stored with SavePerUser',
    ],
    'a delete': [[login, api('set'), api('delete'), api('get')], 'removed', 'deleted by a request'],
    'another spelling, on MySQL': [
      [login, api('set'), api('set', { SessionKey: 'K' }), api('get')],
      'overwritten',
      'same key',
      { dbms: 'mysql' },
    ],
    'another spelling, on PostgreSQL': [
      [login, api('set'), api('set', { SessionKey: 'K' }), api('get')],
      'readable',
      'still stored',
    ],
    'no set': [[login, api('get')], 'absent', 'not stored'],
  },
  'task-blocked': {
    'a running job': [[login, ...job], 'readable', 'locked by the Import job of Person 3', locks],
    'a job that crashed': [[login, ...job, hours(1)], 'expired', 'blocked nothing', locks],
  },
  'tasks-overlap': {
    Redis: [[login, ...job], 'split', 'every job is let through', { ...redis, ...locks }],
    'locks switched off': [
      [login],
      'not-saved',
      'BlockSiteTaskWhileRunning',
      { settings: { 'General.BlockSiteTaskWhileRunning': false } },
    ],
    'a setting that is not known': [[login], 'need-data', 'not known'],
  },
  'mail-fails': {
    'a stored token': [[login, { op: 'send-mail' }], 'readable', 'SMTP token is stored'],
    'no token': [[login], 'not-session', 'No stored SMTP token'],
  },
  'wrong-language': {
    'a language from a link': [
      [login, logout, page('/users/login?Language=de', { store: { Language: 'de' } }), login],
      'readable',
      'takes precedence',
    ],
  },
  'wrong-layout': {
    'a choice lost by a logout': [
      [login, page('/resources/responsive', { store: { Responsive: 'False' } }), logout, login, list],
      'removed',
      'choice of layout',
    ],
  },
  'announcement-returns': {
    'a day of work': [
      [
        login,
        page('/users/closeannouncement', { store: { 'ClosedAnnouncement:9': 'true' } }),
        hours(13),
        list,
        hours(13),
        someoneElse,
        list,
      ],
      'expired',
      'closed announcement',
    ],
  },
  slow: {
    'a monitor without cookies': [
      [
        login,
        ...Array.from({ length: 40 }, () => [
          page('/users/login', { browser: 'M' }),
          { op: 'close-browser', browser: 'M' },
        ]).flat(),
      ],
      'readable',
      'more than it should',
    ],
    'an ordinary day': [[login, list], 'not-session', 'no sign'],
  },
};

/** What the simulator says where the value in question reaches its request. */
const reached = {
  'filter-lost': /Filter: Own|Returns.*View\b/,
  'filter-stuck': /Filter: Own|Returns.*View\b/,
  'view-mode-lost': /Back leads to: Calendar|Returns.*ViewMode/,
  'link-sort-lost': /link table shows|Returns.*View_Results_Source7/,
  'site-error': /Returns/,
  'message-missing': /shows the notice|Returns.*Message/,
  'message-misplaced': /shows the notice|Returns.*Message/,
  'logged-out': /runs on page|Returns AuthenticationTicket/,
  'still-logged-in': /runs on page|Returns AuthenticationTicket/,
  'everyone-logged-out': /runs on page|Returns key-ring/,
  'wrong-user': /runs on page.*"userId":2|Returns.*SwitchLoginId/,
  'settings-lost': /now hold: a change/,
  'addresses-erased': /addresses are now/,
  'attachment-missing': /file opens/,
  'upload-fails': /"accepted":true/,
  'passkey-fails': /"accepted":true/,
  'api-value-missing': /"status":200|Returns.*User_/,
  'task-blocked': /"granted":false|Returns TableExclusive/,
  'tasks-overlap': /"granted":false|Returns TableExclusive/,
  'mail-fails': /Returns OAuthToken/,
  'wrong-language': /Returns.*Language/,
  'wrong-layout': /Returns.*Responsive/,
  'announcement-returns': /Returns.*ClosedAnnouncement/,
  slow: /Returns.*LastAccessTime/,
};

/** The last step of a replay; or, where it only reads stored values, each of its Gets. */
function endOf(replayed) {
  const steps = inWords(replayed.steps(0, replayed.length, false));
  const last = steps.at(-1);
  const ends = last.result.values ? steps.filter(({ result }) => result.values) : [last];
  return ends.map(({ outcome, result }) => `${outcome} ${JSON.stringify(result)}`).join('\n');
}

/** Besides the verdicts that find no value: the simulator has no step for what happened in these. */
const unscripted = [
  'a “same key” exception from the store',
  'logins that differ between two nodes',
  'a logout that did not take',
  'a key ring that has expired',
  'a switch that was ended',
  'locks switched off',
  'a choice lost by a logout',
  'a day of work',
];

describe.each(Object.entries(stories))('%s', (symptom, cases) => {
  it.each(Object.entries(cases))('explains %s', async (name, [steps, outcome, words, setup, more]) => {
    const { verdict, replayed } = ask(await lived(steps, setup), { symptom, user: 2, site: 5, ...more });
    expect([verdict.outcome, verdict.summary]).toEqual([outcome, expect.stringContaining(words)]);
    if (!replayed && (['need-data', 'absent', 'not-session'].includes(outcome) || unscripted.includes(name)))
      return;
    const end = endOf(replayed);
    expect(reached[symptom].test(end), end).toBe(outcome === 'readable');
  });
});

it.each([
  ['api-value-missing', 'SavePerUser on set alone', /404/],
  ['api-value-missing', 'a delete', /404/],
  ['api-value-missing', 'another spelling, on MySQL', /404/],
  ['view-mode-lost', 'a list in another tab', /Back leads to: List/],
  ['settings-lost', 'an editor opened again', /hold: none/],
  ['task-blocked', 'a job that crashed', /void, so it is taken over/],
  ['logged-out', 'a busy first half of the day', /login screen/],
])('replays %s after %s to the same end', async (symptom, name, end) => {
  const [steps, , , setup, more] = stories[symptom][name];
  const { replayed } = ask(await lived(steps, setup), { symptom, user: 2, site: 5, ...more });
  expect(inWords(replayed.steps(replayed.length - 1, 1, false)[0].outcome)).toMatch(end);
});

it('does not blame an older session, on Sessions alone, for what a logout may have deleted', async () => {
  const life = await lived([login, filter, restart, filter, logout, login, list]);
  const question = { symptom: 'filter-lost', user: 2, site: 5 };
  expect(ask(life, question).verdict.outcome).toBe('removed');
  expect(ask(await life.sessionsAlone(), question).verdict.outcome).toBe('need-data');
});

it('tells the customer that an inferred cause is likely, and an observed one as fact', async () => {
  const replyAfter = async (...steps) =>
    ask(await lived([login, filter, ...steps, list]), { symptom: 'filter-lost', user: 2, site: 5 }).verdict
      .reply;
  expect(await replyAfter(restart)).toMatch(/most likely[^]*restarted/);
  expect(await replyAfter(logout, login)).toMatch(/sent\.\n\nThe filter.*deleted by the logout/);
});

it('has a story for every symptom', () => {
  const ids = inWords(pleasanter.investigator.symptoms()).map(({ id }) => id);
  expect(Object.keys(stories).sort()).toEqual(ids.sort());
});

it('offers an earlier incident after the filter was set again', async () => {
  const judged = await lived([login, filter, logout, login, list, hours(1), filter]);
  const question = { symptom: 'filter-lost', user: 'user2', site: 5 };
  const { verdict, incidents } = ask(judged, question);
  expect([verdict.outcome, incidents.map(({ outcome }) => outcome)]).toEqual(['readable', ['removed']]);
  expect(ask(judged, { ...question, when: incidents[0].when }).verdict.outcome).toBe('removed');
});

it('lists the incidents of a long history', async () => {
  const judged = await lived([1, 2, 3].flatMap(() => [login, list, filter, logout]).concat(login, list));
  const question = { symptom: 'filter-lost', user: 2, site: 5 };
  const { incidents } = pleasanter.investigator.alternatives(judged.study, question, judged.judgement);
  expect(incidents.map(({ outcome }) => outcome)).toEqual(['removed', 'removed', 'removed']);
});

it.each([
  ['User_cart', 'needed', false],
  ['View', 'needed', true],
  ['TableExclusive_SiteId=5', 'optional', false],
])('asks of the key %s only what its path uses', async (key, person, place) => {
  const { study } = await lived([login]);
  expect(pleasanter.investigator.keyAsks(study, key)).toEqual({ person, place });
});

it('follows the browser that the engineer picks', async () => {
  const judged = await lived([login, filter, { ...login, browser: 'B' }, { ...list, browser: 'B' }]);
  const question = { symptom: 'filter-lost', user: 2, site: 5 };
  const outcomes = ask(judged, question).browsers.map(
    ({ owner }) => ask(judged, { ...question, owner }).verdict.outcome,
  );
  expect(outcomes).toEqual(['other-owner', 'readable']);
});

it.each([
  ['フィルタが消えてしまいます', 'filter-lost'],
  ['ログアウトしてもフィルタは残りますか', 'filter-lost'],
  ['Does my filter survive logging out?', 'filter-lost'],
  ['検索欄を空にしても、前の検索語が戻ってきます', 'filter-stuck'],
  ['I switched to this user and saw no filter. Have they lost it?', 'filter-lost'],
  ['このユーザに切り替えたところ、フィルタがありませんでした。消えたのでしょうか。', 'filter-lost'],
  ['ユーザを切り替えて確認しましたが、フィルタが見当たりません', 'filter-lost'],
  ['ユーザの切り替えから元に戻れません', 'wrong-user'],
  ['Another user’s name is shown, and their filter too', 'wrong-user'],
  ['my saved view is gone', 'filter-lost'],
  ['old word returns', 'filter-stuck'],
  ['フィルタが勝手に解除されます', 'filter-lost'],
  ['フィルタが解除されません', 'filter-stuck'],
  ['別のユーザで一括削除したら、処理中と表示されます', 'task-blocked'],
  ['フィルタが消えません', 'filter-stuck'],
  ['レコードを追加しても「作成しました」が表示されません', 'message-missing'],
  ['リンクテーブルの並び順が保持されません', 'link-sort-lost'],
  ['The linked table forgets its sort order', 'link-sort-lost'],
  ['スクリプトで保存した値が見つかりません', 'api-value-missing'],
  ['絞り込みが解除できない', 'filter-stuck'],
  ['別のタスクが処理中です。後で実行してください。', 'task-blocked'],
  ['An item with the same key has already been added. Key: View', 'site-error'],
  ['内部サーバエラーが発生しました。', 'site-error'],
  ['全員がログアウトされた', 'everyone-logged-out'],
  ['I keep getting logged out', 'logged-out'],
  ['検索欄を空にしても前の言葉がまた出てきます', 'filter-stuck'],
  ['After adding a record I get no green confirmation bar', 'message-missing'],
  ['検索欄を消しても前の言葉が復活します', 'filter-stuck'],
  ['This morning it asked for my password again', 'logged-out'],
  ['I just narrowed the list down and it shows everything again', 'filter-lost'],
  ['I delete the keyword but next time I open the list it is back', 'filter-stuck'],
  ['受信した Passkey 応答が無効または不完全です。', 'passkey-fails'],
])('takes “%s” for %s', (words, id) => {
  expect(symptomsIn(pleasanter, words).fits[0].id).toBe(id);
});
