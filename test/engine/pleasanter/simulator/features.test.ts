import { describe, expect, test } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { noCase } from '../../../../src/engine/api/simulator/runs.ts';
import { dumpOf, inWords, studyOf } from '../../../support/case.ts';
import { installation } from '../../../support/samples.ts';
import { simulate } from '../../../support/simulation.ts';

const login = { op: 'login', userId: 2 };
const list = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, own: true };
const restart = { op: 'restart' };
const hours = (count) => ({ op: 'wait', seconds: count * 3600 });
const saving = (saveType, siteId = 5) => ({ op: 'configure-site', siteId, saveType });

const run = (steps, setup = {}) => simulate({ pleasanter: '1.5.3.0', zone: 'Asia/Tokyo', ...setup, steps });
const last = (steps, setup) => run(steps, setup).results.at(-1);
const onBoth = (steps, setup) => ['rdb', 'redis'].map((backend) => last(steps, { ...setup, backend }));
const isFiltered = ({ view }) => JSON.parse(view).Own === true;
const rowsOf = ({ store }, key) => store.rdb.filter((row) => row.key === key);

describe('a request', () => {
  test('that starts a session sends Redis what a real one did', () => {
    const { steps } = run(
      [
        { op: 'request', url: '/users/login' },
        { op: 'request', url: '/users/login', browser: 'B' },
      ],
      { backend: 'redis' },
    );
    const sent = steps[1].actions
      .flatMap(({ commands }) => commands)
      .filter(({ text }) => text === 'HGETALL' || text === 'HMSET')
      .map(({ text, args }) => (text === 'HMSET' ? args[1] : args[0].replace(/^\w{32}$/, 'browser')));
    expect(sent).toEqual([
      'browser',
      '@0',
      'StartTime',
      'LastAccessTime',
      '@0',
      'browser',
      '@0',
      'LastAccessTime',
    ]);
  });

  test('never gets a GUID that an earlier one had', () => {
    const steps = Array.from({ length: 1100 }, (_, index) => ({
      op: 'request',
      url: '/',
      browser: `b${index}!`,
    }));
    const { rdb } = inWords(pleasanter.simulator.run({ steps }, noCase().study, {}).store());
    expect(rdb.filter(({ key }) => key === 'StartTime')).toHaveLength(steps.length);
  });

  test('records the user on a session that starts while logged in', () => {
    expect(rowsOf(run([login, restart, list]), 'StartTime').map(({ creator }) => creator)).toEqual([0, 2]);
  });

  test.each([
    ['a restart', [restart, list]],
    ['another node', [{ ...list, node: 'B' }]],
  ])('after %s keeps its login, but its GUID only from 1.5.4.0', (_, steps) => {
    const results = ['1.5.3.0', '1.5.4.0'].map((pleasanter) =>
      last([login, filter, ...steps], { pleasanter }),
    );
    expect(results.map(({ userId }) => userId)).toEqual([2, 2]);
    expect(results.map(isFiltered)).toEqual([false, true]);
  });

  test('leaves StartTime on an orphan once the GUID is in a cookie', () => {
    const done = run([login, list], { pleasanter: '1.5.9.0' });
    expect(rowsOf(done, 'StartTime')[0].owner).not.toBe(rowsOf(done, 'View')[0].owner);
  });

  test('runs as the switched-to user, if the login is privileged', () => {
    const switching = [login, { op: 'switch-user', userId: 3 }, list];
    expect(last(switching).userId).toBe(2);
    expect(last([{ op: 'configure-user', userId: 2, privileged: true }, ...switching]).userId).toBe(3);
  });

  test("of a disabled user is signed out, and leaves the browser's data", () => {
    const done = run([login, filter, { op: 'configure-user', userId: 2, disabled: true }, list]);
    expect(done.results.at(-1).status).toBe(302);
    expect([rowsOf(done, 'AuthenticationTicket').length, rowsOf(done, 'View').length]).toEqual([0, 1]);
  });
});

describe('a view', () => {
  test.each([
    ['session', [true, false]],
    ['user', [true, true]],
    ['none', [false, false]],
  ])('saved by %s reaches this browser and another: %j', (saveType, expected) => {
    const { results } = run([
      saving(saveType),
      login,
      filter,
      list,
      { ...login, browser: 'B' },
      { ...list, browser: 'B' },
    ]);
    expect([results[3], results[5]].map(isFiltered)).toEqual(expected);
  });

  test('stored earlier is still read under None, until a query fails', () => {
    const { results } = run([login, filter, saving('none'), list, { ...filter, fails: true }, list]);
    expect([results[3], results[5]].map(isFiltered)).toEqual([true, false]);
  });

  test('hides a later default view, even after a plain visit', () => {
    const preset = { op: 'configure-site', siteId: 5, defaultView: { Own: true } };
    expect([last([login, preset, list]), last([login, list, preset, list])].map(isFiltered)).toEqual([
      true,
      false,
    ]);
  });

  test('is cleared by Reset, and is not shared with the trash box', () => {
    expect(isFiltered(last([login, filter, { op: 'reset-filter', siteId: 5 }, list]))).toBe(false);
    expect(isFiltered(last([login, { ...filter, trashbox: true }, list]))).toBe(false);
  });

  test("of a link table follows the linked site's save type, and is lost under Redis", () => {
    const table = { siteId: 5, table: 'Results_Source7' };
    const steps = [saving('user', 7), login, { op: 'sort-link', ...table }, { op: 'open-record', ...table }];
    expect(rowsOf(run(steps), 'View_Results_Source7')).toMatchObject([{ owner: '@2', page: 'items/5' }]);
    expect(onBoth(steps).map(({ view }) => view.includes('Title'))).toEqual([true, false]);
  });

  test('mode decides where Back leads, unless the default view has one', () => {
    const steps = [login, { ...list, mode: 'kamban' }, { op: 'open-record', siteId: 5 }];
    const preset = { op: 'configure-site', siteId: 5, defaultView: { DefaultMode: 'Gantt' } };
    expect([last(steps).backTo, last([preset, ...steps]).backTo]).toEqual(['kamban', 'gantt']);
  });

  test.each([
    ['1.5.2.0', 'user', 'trouble', 1],
    ['1.5.2.0', 'session', 'plain', 1],
    ['1.5.3.0', 'user', 'plain', 0],
  ])('from MCP on %s, saved by %s, is %s', (pleasanter, saveType, tone, rows) => {
    const done = run([saving(saveType), { op: 'mcp', siteId: 5, userId: 2 }], { pleasanter });
    expect([done.steps[1].tone, rowsOf(done, 'View').length]).toEqual([tone, rows]);
  });
});

describe('a login', () => {
  test('from 9:00 ends at 9:00 the next day, however busy the first half was', () => {
    expect(onBoth([login, hours(9), list, hours(15.01), list]).map(({ status }) => status)).toEqual([
      302, 302,
    ]);
  });

  test('is renewed by a request in its second half', () => {
    expect(last([login, hours(13), list, hours(13), list]).status).toBe(200);
  });

  test('has no stored ticket before 1.3.33.0', () => {
    const tickets = (pleasanter) => rowsOf(run([login], { pleasanter }), 'AuthenticationTicket');
    expect([tickets('1.3.32.0'), tickets('1.3.33.0')]).toMatchObject([[], [{ creator: 0 }]]);
  });

  test('ends for everyone when Redis has expired the key ring', () => {
    const busy = [hours(13), list];
    expect(onBoth([login, ...busy, ...busy]).map(({ status }) => status)).toEqual([200, 302]);
  });

  test("ends with the browser's values and the ticket, and spares the user's", () => {
    const done = run([saving('user'), login, list, { op: 'logout' }]);
    expect([
      rowsOf(done, 'ViewMode'),
      rowsOf(done, 'AuthenticationTicket'),
      rowsOf(done, 'View'),
    ]).toMatchObject([[], [], [{ owner: '@2' }]]);
  });

  test('outlasts closing the browser only if it is remembered', () => {
    const after = (remember) => last([{ ...login, remember }, { op: 'close-browser' }, list]).status;
    expect([after(false), after(true)]).toEqual([302, 200]);
  });
});

describe('under Redis', () => {
  const underRedis = (steps, ...releases) =>
    releases.map((pleasanter) => last(steps, { backend: 'redis', pleasanter }));

  test('a switch can be ended from 1.5.0.0', () => {
    const steps = [
      { op: 'configure-user', userId: 2, privileged: true },
      login,
      { op: 'switch-user', userId: 3 },
      { op: 'end-switch' },
      list,
    ];
    expect(underRedis(steps, '1.4.23.0', '1.5.0.0').map(({ userId }) => userId)).toEqual([3, 2]);
  });

  test('a discarded edit returns before 1.4.17.0', () => {
    const editor = (action) => ({ op: 'edit-settings', siteId: 5, action, change: 'discarded' });
    const steps = [login, ...['open', 'change', 'open', 'save'].map(editor)];
    expect(underRedis(steps, '1.4.16.0', '1.4.17.0').map(({ changes }) => changes)).toEqual([
      'discarded',
      '',
    ]);
  });

  test('an unsaved attachment does not open', () => {
    const steps = [login, ...['attach', 'open'].map((action) => ({ op: 'attachment', siteId: 5, action }))];
    expect(onBoth(steps).map(({ status }) => status)).toEqual([200, 404]);
  });

  test('a passkey fails', () => {
    const steps = ['begin', 'answer'].map((action) => ({ op: 'passkey', action }));
    expect(onBoth(steps).map(({ accepted }) => accepted)).toEqual([true, false]);
  });

  test('a token is fetched for every mail if the client id holds “_”', () => {
    const mail = { op: 'send-mail', clientId: 'my_client' };
    expect(onBoth([mail, mail]).map(({ fetched }) => fetched)).toEqual([false, true]);
  });
});

test('a token is reused until five minutes before it expires', () => {
  const after = (seconds) =>
    last([{ op: 'send-mail' }, { op: 'wait', seconds }, { op: 'send-mail' }]).fetched;
  expect([after(3299), after(3300)]).toEqual([false, true]);
});

test('a chunked upload needs its cookies', () => {
  const upload = (dropsCookies) =>
    last(['first', 'last'].map((chunk) => ({ op: 'upload-chunk', chunk, userId: 2, dropsCookies })));
  expect([upload(false).accepted, upload(true).accepted]).toEqual([true, false]);
});

test("a restart while a user's editor is open erases the addresses", () => {
  const [open, save] = ['open', 'save'].map((action) => ({ op: 'edit-user', userId: 3, action }));
  expect([last([login, open, save]).addresses, last([login, open, restart, save]).addresses]).toEqual([1, 0]);
});

test("the clean-up goes by the application's clock", () => {
  const steps = [{ op: 'set', key: 'View', value: 'a' }, hours(16), { op: 'cleanup' }];
  const left = (applicationZone) => run(steps, { zone: 'UTC', applicationZone }).store.rdb.length;
  expect([left('UTC'), left('Asia/Tokyo')]).toEqual([1, 0]);
});

test('SQL Server matches keys without regard to case or width', () => {
  const steps = ['User_A', 'user_Ａ'].map((key) => ({ op: 'set', key, value: key }));
  expect(run(steps, { dbms: 'sqlserver' }).store.rdb).toMatchObject([{ key: 'user_Ａ' }]);
});

describe('the Sessions API', () => {
  const body = { SessionKey: 'cart', SessionValue: '1' };

  test.each([
    [{ blocked: true, body: '{' }, {}, 403],
    [{ body: '{' }, {}, 400],
    [{ wrongToken: true }, { tokenCheck: true }, 400],
    [{ wrongToken: true, apiKeyOf: 2 }, { tokenCheck: true }, 200],
    [{ browser: 'B', body: {} }, {}, 401],
    [{ contentType: 'application/json; charset=utf-8' }, { mimeTypeCheck: true }, 400],
    [{ contentType: 'Application/JSON' }, { mimeTypeCheck: true }, 200],
    [{ body: { ...body, SessionValue: '' } }, {}, 400],
    [{ body: { ...body, SavePerUser: 'perhaps' } }, {}, 400],
    [{ action: 'delete' }, {}, 404],
    [{ body: { ...body, SessionKey: 'k'.repeat(251) } }, {}, 200],
    [{ body: { ...body, SessionKey: 'k'.repeat(252) } }, {}, 500],
  ])('answers call %# by its first failing check', (call, setup, status) => {
    expect(last([login, { op: 'api', browser: 'A', action: 'set', body, ...call }], setup)).toEqual({
      status,
    });
  });

  test("refuses a disabled user's key", () => {
    const steps = [
      { op: 'configure-user', userId: 2, disabled: true },
      { op: 'api', action: 'set', body, apiKeyOf: 2 },
    ];
    expect(last(steps)).toEqual({ status: 401 });
  });
});

describe('the lessons', () => {
  const { lessons, operations } = inWords({
    lessons: pleasanter.simulator.lessons,
    operations: pleasanter.simulator.operations,
  });
  const keysOf = ({ values }) => values.map(([key]) => key.slice(0, 9));
  const stories = {
    'read-once': [3, (result) => 'message' in result, true, false],
    'field-split': [4, keysOf, ['TempFile_', 'View', 'View_Resu'], ['View']],
    'user-area': [2, ({ status }) => status, 200, 404],
    'duplicate-key': [7, ({ error }) => error, 'duplicate-key', 'duplicate-key'],
    locks: [3, ({ granted }) => granted, false, true],
    expiry: [6, isFiltered, true, false],
    rotation: [5, isFiltered, true, true],
  };

  test.each(Object.entries(stories))('%s shows what its story says', (id, [index, read, ...expected]) => {
    const script = JSON.parse(lessons.find((lesson) => lesson.id === id).script);
    expect(['rdb', 'redis'].map((backend) => read(simulate(script, { backend }).results[index]))).toEqual(
      expected,
    );
  });

  test.each(['en', 'ja'])("and each operation's examples explain themselves in %s", (language) => {
    const examples = operations.map(({ op, fields }) => ({
      op,
      ...Object.fromEntries(
        fields.filter(({ required }) => required).map(({ name, example }) => [name, JSON.parse(example)]),
      ),
    }));
    for (const backend of ['rdb', 'redis']) {
      const { steps } = simulate(
        { steps: examples.flatMap((example) => [login, example]) },
        { backend, language },
      );
      for (const { outcome } of steps)
        expect(outcome).toMatch(language === 'ja' ? /[ぁ-ん]/ : /^[^ぁ-ん]+\.|notice/);
    }
  });
});

test('a step reads the same, whichever steps were opened before it', () => {
  const steps = [
    login,
    ...Array.from({ length: 120 }, (_, index) => ({ ...filter, search: `word ${index}` })),
  ];
  const { steps: inOrder } = simulate({ steps });
  const jumping = pleasanter.simulator.run({ steps }, noCase().study, {});
  for (const index of [120, 119, 21, 20, 0, 60, 59])
    expect(inWords(jumping.detail(index), 'en', 'revealed')).toEqual(inOrder[index]);
});

test('a script changes an overlay, and never the case', async () => {
  const { inputs, entries } = installation('healthy');
  const study = await studyOf(inputs);
  const left = (steps) => simulate({ steps }, { study }).store.rdb.length;
  expect(left([hours(100), { op: 'cleanup' }])).toBe(
    entries.filter(({ owner }) => owner.startsWith('@')).length,
  );
  expect(left([])).toBe(entries.length);
});

test('a list starts from the default view of the case’s site, whose words stay masked', async () => {
  const Views = [{ Id: 1 }, { Id: 2, Name: 'Mine', Search: '社外秘', Users: [7] }];
  const Sites = [{ SiteId: 5, Title: 'Site', SiteSettings: JSON.stringify({ GridView: 2, Views }) }];
  const study = await studyOf([
    dumpOf({ Sessions: [{ SessionGuid: '@9', Key: 'Language', Value: 'ja' }], Sites }),
  ]);
  const step = pleasanter.simulator.run({ steps: [login, list] }, study, {}).detail(1);
  const { view } = inWords(step, 'en', 'revealed').result;
  expect(JSON.parse(view)).toMatchObject({ Id: 2, Search: '社外秘' });
  expect(view).not.toMatch(/Mine|Users/);
  expect(JSON.stringify(inWords(step, 'en', 'outside'))).not.toContain('社外秘');
});
