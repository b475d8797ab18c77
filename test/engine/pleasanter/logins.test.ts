import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { logins } from '../../../src/engine/pleasanter/logins/index.ts';
import { dumpOf, guid, inWords, rdbOf, studyOf, ticketOf } from '../../support/case.ts';
import { samples } from '../../support/samples.ts';

const wall = (text) => Date.parse(`${text.replace(' ', 'T')}Z`);
const listed = async (inputs, settings) => inWords(logins.live(await studyOf(inputs, settings)));

function week(name) {
  const path = (file) => join(samples, 'weeks', name, file);
  const observed = JSON.parse(readFileSync(path('observed.json'), 'utf8'));
  const live = observed.logins.filter(({ liveAtCapture }) => liveAtCapture).reverse();
  return { path, observed, live };
}

/** Each row beside the login that it should be, with the time of the one where the two are within a second. */
function expectSame(rows, live, fields = ({ userId, address }) => ({ userId, address })) {
  const near = (time, index) =>
    Math.abs(time - wall(live[index]?.time ?? '')) < 1000 ? live[index].time : time;
  expect(rows.map((row, index) => ({ ...fields(row), time: near(row.since, index) }))).toEqual(
    live.map((login) => ({ ...fields(login), time: login.time })),
  );
}

describe('the logins of a week', () => {
  it.each(['ordinary', 'guid-cookie', 'redis-outage', 'short-retention', 'two-nodes', 'upgrade'])(
    'are those that were live at the capture of %s, each since it was made',
    async (name) => {
      const { path, observed, live } = week(name);
      const rows = await listed(observed.inputs.map(path));
      expectSame(rows, live);
      expect(rows.map(({ login, basis }) => [login, basis])).toEqual(
        live.map(({ user }) => [user, user === observed.unlogged ? 'inferred' : 'both']),
      );
      for (const { since, lastRequest, expires } of rows)
        expect([lastRequest >= since, expires > lastRequest]).toEqual([true, true]);
    },
  );

  it('are worked out from the log where Redis was not captured, and say which cookies the new keys ended', async () => {
    const { path, observed, live } = week('redis-outage');
    const rows = await listed(['pleasanter.dump', 'Parameters'].map(path), {
      capturedAt: observed.capturedAt,
    });
    expectSame(rows, live);
    expect(new Set(rows.map(({ basis }) => basis))).toEqual(new Set(['log']));
    expect(rows.at(-1).notes).toEqual([expect.stringContaining('keys were replaced at 2026-11-16 14:57')]);
    expect(rows[0].notes).toEqual([]);
  });

  it('are worked out from the administration screen’s export, which has no ids', async () => {
    const { path, observed, live } = week('ordinary');
    const rows = await listed([path('export-ja.csv.gz')], { capturedAt: observed.capturedAt, zone: 'UTC+9' });
    expectSame(rows, live, ({ address }) => ({ address }));
    expect(rows.filter(({ userId }) => userId !== null)).toEqual([]);
  });
});

describe('a login', () => {
  const settings = {
    zone: 'UTC',
    applicationZone: 'UTC',
    capturedAt: '2026-10-06 12:00',
    'Session.RetentionPeriod': 1440,
  };
  const Users = ['admin', 'sato', 'ito'].map((LoginId, index) => ({
    UserId: index + 1,
    LoginId,
    Name: LoginId,
  }));
  const valueOf = (login, issued) =>
    ticketOf(login, `${issued}Z`, new Date(wall(issued) + 86_400_000).toISOString());
  const ticket = (number, login, CreatedTime, UpdatedTime = CreatedTime) => ({
    ...{ SessionGuid: guid(number), Key: 'AuthenticationTicket', Value: valueOf(login, UpdatedTime) },
    ...{ CreatedTime, UpdatedTime },
  });
  const request = (CreatedTime, Creator, more) => ({
    ...{ CreatedTime, Creator, Updator: Creator, SessionGuid: guid(50), Url: 'http://h/items/5/index' },
    ...{ UserHostAddress: '192.0.2.7', UserAgent: 'Mozilla/5.0 (Windows NT 10.0) Chrome/1 Safari/1 Edg/1' },
    ...more,
  });
  const action = (Method, id = '') => ({ Class: 'users', Method, Url: `http://h/users/${id}${Method}` });

  it('is dated by its row’s creation where there is no log, and is left out once expired or unreadable', async () => {
    const Sessions = [
      ticket(1, 'SATO', '2026-10-04T20:00:00', '2026-10-06T09:00:00'),
      ticket(2, 'ito', '2026-10-05T11:59:00'),
      ticket(3, 'gone', '2026-10-06T10:00:00'),
      { ...ticket(4, 'ito', '2026-10-06T10:00:00'), Value: 'AAAA' },
      {
        SessionGuid: guid(9),
        Key: 'LastAccessTime',
        Creator: 2,
        Updator: 2,
        UpdatedTime: '2026-10-06 11:00:00',
      },
    ];
    expect(await listed([dumpOf({ Sessions, Users })], settings)).toMatchObject([
      { userId: null, user: 'gone', lastRequest: null, basis: 'store' },
      {
        ...{ userId: 2, since: wall('2026-10-04 20:00'), expires: wall('2026-10-07 09:00') },
        ...{ lastRequest: wall('2026-10-06 11:00'), address: null, basis: 'inferred' },
      },
    ]);
  });

  it('shows its browser, and the user to whom that is switched', async () => {
    const Sessions = [
      ticket(1, 'admin', '2026-10-06T09:00:00'),
      {
        SessionGuid: guid(50),
        Key: 'SwitchLoginId',
        Value: 'sato',
        Creator: 1,
        UpdatedTime: '2026-10-06 09:05:00',
      },
    ];
    const SysLogs = [
      request('2026-10-06 09:00:00', 0, { ...action('authenticate'), Updator: 1 }),
      request('2026-10-06 09:05:00', 1, action('switchuser', '2/')),
      request('2026-10-06 09:06:00', 2),
    ];
    const row = {
      userId: 1,
      switchedTo: 'sato',
      browser: 'Edge, Windows',
      lastRequest: wall('2026-10-06 09:06'),
    };
    expect(await listed([dumpOf({ Sessions, Users, SysLogs })], settings)).toMatchObject([
      { ...row, basis: 'both' },
    ]);
    expect(await listed([dumpOf({ Users, SysLogs })], settings)).toMatchObject([{ ...row, basis: 'log' }]);
  });

  it('that left no row is followed back through its renewals in Redis, as far as the last lapse', async () => {
    const times = ['02 09:00', '05 08:00', '05 15:00', '06 07:00', '06 08:00'].map(
      (time) => `2026-10-${time}:00`,
    );
    const fields = { AuthenticationTicket: valueOf('sato', '2026-10-06T07:00:00') };
    const inputs = [
      dumpOf({ Users, SysLogs: times.map((time) => request(time, 2)) }),
      rdbOf([{ hash: guid(1), fields, expiresAt: '2026-10-07T07:00:00Z' }], '2026-10-06T12:00:00Z'),
    ];
    expect(await listed(inputs, { ...settings, 'Session.UseKeyValueStore': true })).toMatchObject([
      {
        since: wall('2026-10-05 08:00'),
        lastRequest: wall('2026-10-06 08:00'),
        address: '192.0.2.7',
        basis: 'inferred',
      },
    ]);
  });

  /** Each row's `since`, where Redis holds one ticket of `sato`, issued at a time. */
  async function sinceInRedis(issued, SysLogs) {
    const hash = {
      hash: guid(1),
      fields: { AuthenticationTicket: valueOf('sato', issued) },
      expiresAt: new Date(wall(issued) + 86_400_000).toISOString(),
    };
    const inputs = [dumpOf({ Users, SysLogs }), rdbOf([hash], '2026-10-06T12:00:00Z')];
    return (await listed(inputs, { ...settings, 'Session.UseKeyValueStore': true })).map(
      ({ since }) => since,
    );
  }

  it.each(['2026-10-05T15:00:00', '2026-10-06T07:00:00'])(
    'that left no row begins when its browser was opened again, at %s',
    async (time) => {
      const SysLogs = [request('2026-10-05 08:00:00', 2), request(time, 2, { SessionGuid: guid(51) })];
      expect(await sinceInRedis(time, SysLogs)).toEqual([wall(time)]);
    },
  );

  it('keeps its date in Redis through a renewal that left no row', async () => {
    const SysLogs = [
      request('2026-10-05 08:00:00', 0, { ...action('authenticate'), Updator: 2 }),
      request('2026-10-06 11:00:00', 3, { SessionGuid: guid(51) }),
    ];
    expect(await sinceInRedis('2026-10-06T07:00:00', SysLogs)).toEqual([wall('2026-10-05 08:00')]);
  });

  it('that is older than the log is joined to its person’s browser by inference', async () => {
    const Sessions = [ticket(1, 'sato', '2026-10-06T07:00:00')];
    const SysLogs = [request('2026-10-06 10:00:00', 2)];
    expect(await listed([dumpOf({ Sessions, Users, SysLogs })], settings)).toMatchObject([
      { since: wall('2026-10-06 07:00'), address: '192.0.2.7', basis: 'inferred', notes: [] },
    ]);
  });
});
