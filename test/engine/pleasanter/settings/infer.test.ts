import { describe, expect, it } from 'vitest';
import { dumpOf, dumpText, fileOf, guid, rdbOf, studyOf, ticketOf } from '../../../support/case.ts';
import { installation, installations } from '../../../support/samples.ts';

const hours = (zone, at) => zone.offset(at) / 60;

describe.each(installations)('%s without its Parameters', (name) => {
  it('has its back end, DBMS, release, capture time and both clocks inferred', async () => {
    const { expected, inputs } = installation(name);
    const { settings, clock, backend } = await studyOf(
      inputs.filter((input) => !input.endsWith('Parameters')),
    );
    const captured = Date.parse(expected.capturedAt);
    expect([backend, settings['Rds.Dbms'].value, settings.pleasanter.value]).toEqual([
      expected.backend,
      expected.dbms,
      expected.pleasanter,
    ]);
    expect(Math.abs(Date.parse(settings.capturedAt.value) - captured)).toBeLessThan(2000);
    expect(hours(clock.databaseZone, captured)).toBe(9);
    expect(hours(clock.applicationZone, captured)).toBe(name === 'mysql-container' ? 0 : 9);
    for (const each of [
      'Session.UseKeyValueStore',
      'Session.RetentionPeriod',
      'zone',
      'applicationZone',
      'capturedAt',
    ]) {
      expect(settings[each].origin, each).toBe('inferred');
    }
  });
});

it('sees from the logs that a backup without its Redis dump is on Redis', async () => {
  const { settings } = await studyOf([installation('redis').inputs[0]]);
  expect(settings['Session.UseKeyValueStore']).toMatchObject({ value: true, origin: 'inferred' });
});

it('finds the zone of a Redis dump alone from its TTLs', async () => {
  const { clock } = await studyOf([installation('redis').inputs[2]]);
  expect(clock.stamp(clock.capturedAt.redis).text).toBe('2026-10-05 09:18:03');
});

it('takes hashes older than the rows for leftovers', async () => {
  const row = { Key: 'LastAccessTime', Value: '2026/10/06 9:00:00' };
  const old = { hash: guid(2), fields: { ViewMode: '{}' }, expiresAt: '2026-10-06T12:00:00Z' };
  expect((await studyOf([dumpOf({ Sessions: [row] }), rdbOf([old])], { zone: 'UTC+9' })).backend).toBe('rdb');
});

it('reads day-first dates by the row that holds them', async () => {
  const { settings } = await studyOf(
    [dumpOf({ Sessions: [{ Key: 'LastAccessTime', Value: '06/10/2026 07:00:00' }] })],
    { zone: 'UTC+2' },
  );
  expect(settings.applicationZone.value).toBe('UTC');
});

it.each([
  ['the database', '2026-10-06  9:05:00', '2026-10-06T09:05:00+09:00'],
  ['a container on UTC', '2026-10-06  0:05:00', '2026-10-06T09:05:00+09:00'],
  ['a clock that is plainly wrong', '2020-01-01  0:00:00', '2026-10-06T09:00:00+09:00'],
])('places the stamp of a backup taken on %s', async (_, stamp, expected) => {
  const ticket = ticketOf('a', '2026-10-06T00:00:00Z', '2026-10-06T08:00:00Z');
  const dump = `-- MySQL dump 10.13\nINSERT INTO \`Sessions\` (\`SessionGuid\`,\`Key\`,\`Page\`,\`Value\`,\`UpdatedTime\`) VALUES ('${guid(1)}','AuthenticationTicket','','${ticket}','2026-10-06 09:00:00.000');\n-- Dump completed on ${stamp}\n`;
  const { settings } = await studyOf([fileOf('backup.dump', dump)]);
  expect([settings.capturedAt.value, settings['Session.RetentionPeriod'].value]).toEqual([expected, 480]);
});

describe('Parameters', () => {
  const dump = () => fileOf('backup.sql', dumpText({ Sessions: [{ Key: 'ViewMode', Value: '{}' }] }));

  it('are read as Json.NET reads them, and yield to a given value', async () => {
    const session = fileOf(
      'session.JSON',
      "\uFEFF{ /* note */ 'retentionperiod': '90', useKeyValueStore: true, }",
    );
    const { settings } = await studyOf([dump(), session], { 'session.usekeyvaluestore': 'False' });
    expect(settings['Session.RetentionPeriod']).toEqual({ value: 90, origin: 'file' });
    expect(settings['Session.UseKeyValueStore']).toEqual({ value: false, origin: 'given' });
  });

  it('give 0 for an omitted RetentionPeriod, as Pleasanter does', async () => {
    expect(
      (await studyOf([dump(), fileOf('Session.json', '{}')])).settings['Session.RetentionPeriod'].value,
    ).toBe(0);
  });

  it('leave no key or connection string in the case', async () => {
    const security = fileOf('Security.json', '{"AspNetCoreDataProtection":{"XmlAesKey":"hush-hush"}}');
    const { settings, replica } = await studyOf([
      dump(),
      security,
      fileOf('Rds.json', '{"SaConnectionString":"PWD=hush-hush"}'),
    ]);
    expect(settings['Security.AspNetCoreDataProtection.XmlAesKey'].value).toBe(true);
    expect(replica.db.serialize().includes('hush-hush')).toBe(false);
  });

  it("read a typed time without an offset on the database's clock", async () => {
    const { settings } = await studyOf([dump()], {
      capturedAt: '2026/10/6 9:05',
      zone: 'Tokyo Standard Time',
    });
    expect(settings.capturedAt.value).toBe('2026-10-06T09:05:00+09:00');
  });
});
