import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isMadeUpUser } from '../../../../src/engine/pleasanter/context/directory.ts';
import { requests } from '../../../../src/engine/pleasanter/context/requests.ts';
import { dumpOf, fileOf, guid, inWords, judge, studyOf } from '../../../support/case.ts';
import { loupe } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { leaksIn } from '../../../support/leaks.ts';
import { everyOutput } from '../../../support/reports.ts';
import { samples } from '../../../support/samples.ts';

const sample = (name) => join(samples, 'weeks/ordinary', name);

/** Each request by its log id, without what the export lacks. */
function comparable({ replica, directory }) {
  const nameOf = (id) => (id === 0 ? 0 : directory.user(id).name);
  return [...requests(replica, 'ORDER BY log_id')].map((request) => ({
    ...request,
    ...{ id: 0, owner: null, ownerRow: null, time: Math.floor(request.time / 1000) },
    ...{ creator: nameOf(request.creator), updator: nameOf(request.updator) },
    // An export has not finished when it reads its own row.
    elapsed: request.call.action === 'export' ? 0 : (request.elapsed ?? 0),
  }));
}

it.each([
  ['ja', 2433],
  ['en', 2437],
])('reads the %s export as the requests of the table, with the people who logged in', async (name, rows) => {
  const [table, exported] = [
    await studyOf([sample('pleasanter.dump')]),
    await studyOf([sample(`export-${name}.csv.gz`)]),
  ];
  expect(comparable(exported)).toEqual(comparable(table).slice(0, rows));
  const people = exported.replica.rows('SELECT id, login, name FROM users');
  expect(people.every(({ id }) => isMadeUpUser(id))).toBe(true);
  expect(people.filter(({ login }) => login === null)).toMatchObject([{ name: '連携 バッチ' }]);
  for (const { login, name } of people.filter((person) => person.login))
    expect(table.directory.userByLogin(login).name).toBe(name);
});

const header = 'Log ID,Log type,Class,Method,Request data,Url,Referer,User address,Created by,Created on';

/** `[second, name]` is a request after the login page, and `[second, '', login]` an attempt to log in. */
function exportOf(steps, type = 'Info') {
  const lines = steps.map(([second, name, login, referrer = 'http://a/users/login'], index) =>
    [
      ...[index + 1, type, login ? 'users' : 'items', login ? 'authenticate' : 'index'],
      ...[login ? `Users_LoginId=${login}` : '', 'http://a/', referrer, '192.0.2.1', name],
      `11/02/2026 09:00:${String(second).padStart(2, '0')}`,
    ]
      .map((cell) => `"${cell}"`)
      .join(),
  );
  return fileOf('syslogs.csv', [header, ...lines.reverse(), ''].join('\r\n'));
}

const usersOf = ({ replica }) =>
  [...requests(replica, 'ORDER BY log_id')].map(({ creator, updator }) => [creator, updator]);

it('ties no failed login to a neighbour behind the same proxy, and parts two who log in together', async () => {
  const study = await studyOf([
    exportOf([
      [0, '', 'ito'],
      [0, '伊藤'],
      [1, '', 'mori'],
      [1, '森'],
      [2, '', 'my-password'],
      [3, '伊藤', undefined, 'http://a/items/1'],
      [30, '', 'ito'],
      [31, '', 'ito'],
      [31, '', 'mori'],
      [31, '伊藤'],
      [31, '森'],
      [50, '', 'ito'],
      [50, '伊藤'],
      [55, '', 'mori'],
      [55, '森'],
    ]),
  ]);
  const loggedIn = usersOf(study).filter(([creator]) => creator === 0);
  expect(loggedIn.map(([, id]) => study.directory.user(id)?.login)).toEqual([
    'ito',
    'mori',
    undefined,
    undefined,
    'ito',
    'mori',
    'ito',
    'mori',
  ]);
});

it.each(['before', 'after'])(
  'takes the ids of unique names from a Users table read %s the log',
  async (when) => {
    const Users = [
      { UserId: 7, LoginId: 'ito', Name: '1001' },
      { UserId: 8, LoginId: 'mori', Name: '森' },
      { UserId: 9, LoginId: 'mori2', Name: '森' },
    ];
    const steps = [
      [0, '', 'ito'],
      [0, '1001'],
      [1, '森'],
    ];
    const inputs = [dumpOf({ Users }), exportOf(steps, 'Exception')];
    const study = await studyOf(when === 'before' ? inputs : inputs.reverse());
    expect(usersOf(study)).toEqual([
      [0, 7],
      [7, 7],
      [2 ** 31, 2 ** 31],
    ]);
    expect(study.replica.column('SELECT DISTINCT type FROM calls')).toEqual([90]);
  },
);

it('says when an export stopped at its limit', async () => {
  const log = exportOf([
    [4, '森'],
    [5, '森'],
  ]);
  const limitsAt = async (limit) =>
    inWords((await studyOf([log, fileOf('SysLog.json', `{"ExportLimit":${limit}}`)])).limits()).join();
  expect(await limitsAt(2)).toMatch(/stopped at ExportLimit.*begins at 2026-11-02 09:00:04/);
  expect(await limitsAt(3)).not.toContain('ExportLimit');
});

it('passes no rule that needs the store, and ends the capture with the log', async () => {
  const log = dumpOf({ SysLogs: [{ SessionGuid: guid(1), CreatedTime: '2026-10-06 09:30:00' }] });
  const { findings, passed, study } = await judge([log], { zone: 'UTC+9' });
  const applied = passed.filter(({ applicable }) => applicable);
  expect([findings, applied.map(({ rule }) => rule)]).toEqual([[], ['several-nodes', 'write-race']]);
  expect(study.replica.coverage('rdb')).toBe('none');
  expect(study.settings.capturedAt.value).toBe('2026-10-06T09:30:00+09:00');
  const { status, stdout } = await loupe(['check', log]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('The session store was not checked')]);
});

it('finds a person of the export by name, login or alias, and lets only the alias leave', async () => {
  const { ask } = engineForTest();
  const inputs = [
    exportOf([
      [0, '', 'zqxj'],
      [0, '鬱蠱 太郎'],
    ]),
  ];
  await ask('open', { inputs });
  for (const text of ['鬱蠱', 'zqxj', 'person-1'])
    expect(await ask('suggest', { text, kinds: ['user'] })).toMatchObject([{ value: '鬱蠱 太郎' }]);
  await ask('editNotebook', { note: '鬱蠱 太郎さんから連絡' });
  await ask('editNotebook', { question: { symptom: 'logged-out', user: 'zqxj' } });
  const outputs = await everyOutput(ask);
  for (const [file, content] of Object.entries(outputs))
    expect(leaksIn(content, ['zqxj', '鬱蠱', '192.0.2.1']), file).toEqual([]);
  expect(outputs['en.md']).toContain('person-1');
  expect(outputs['en.md']).not.toMatch(/2147483648|No errors or warnings/);
  const { notChecked, rehearsal } = await ask('preflight', { to: 'redis' });
  expect([notChecked[0].rule, rehearsal.incidents.filter(({ certain }) => certain)]).toEqual([
    'preflight',
    [],
  ]);

  await ask('open', { inputs: [fileOf('shared.loupe', outputs.loupe)] });
  expect(await ask('suggest', { text: 'person-1', kinds: ['user'] })).toMatchObject([{ value: 'person-1' }]);
});
