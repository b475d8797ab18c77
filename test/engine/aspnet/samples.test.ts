import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringHash } from '../../../src/engine/aspnet/partition.ts';
import { loupe, parseLines, remarksIn } from '../../support/cli.ts';
import { root } from '../../support/samples.ts';

const sample = (name) => join(root, 'test/samples/aspnet', name);
const expected = JSON.parse(readFileSync(sample('expected.json'), 'utf8'));

async function entries(files, ...options) {
  const { status, stdout, stderr } = await loupe(['entries', ...files.map(sample), '--json', ...options]);
  expect([status, remarksIn(stderr)]).toEqual([0, '']);
  return parseLines(stdout);
}

const byName = (items) => items.toSorted((a, b) => String(a.name).localeCompare(String(b.name)));
const itemsOf = (lines, owner) =>
  lines
    .filter((line) => line.owner === owner && !line.static)
    .map(({ key, type, size, value }) => ({ name: key, type, size, value }));
const pick = (object, names) =>
  Object.fromEntries(names.filter((name) => name in object).map((name) => [name, object[name]]));
const state =
  'createdUtc expiresUtc lockDateUtc lockCookie locked staleLock expired uninitialized compressed blobSize uncompressedSize timeoutSeconds layout'.split(
    ' ',
  );

/** A Core item's type is a guess, so it is compared by its bytes. */
const bytesOf = ({ name, size, value }) => {
  const hex =
    typeof value === 'number'
      ? (value >>> 0).toString(16).padStart(8, '0')
      : (value.$hex ?? Buffer.from(value).toString('hex'));
  return [name, size, hex.toUpperCase()];
};

describe.each([[['ASPStateTempSessions.csv', 'ASPStateTempApplications.csv']], [['ASPState.sql']]])(
  '%s',
  (files) => {
    const { sessions, nowUtc } = expected.sqlServer;

    it('gives every item its name, type, size and value', async () => {
      const lines = await entries(files, '--reveal');
      const names = new Map(expected.sqlServer.applications.map(({ appId, appName }) => [appId, appName]));
      for (const { sessionId, appId, items, staticObjects = [], label } of sessions) {
        const own = lines.filter(({ page }) => page === names.get(appId));
        expect(itemsOf(own, sessionId), label).toEqual(items);
        expect(
          own
            .filter((line) => line.owner === sessionId && line.static)
            .map(({ key, type, value }) => [key, type, value])
            .sort(),
        ).toEqual(staticObjects.map(({ name, type, value }) => [name, type, value]));
      }
    });

    it('gives every session its lock, expiry and hashes', async () => {
      const lines = await entries(files, '--sessions', '--reveal', '--at', nowUtc);
      expect(lines).toMatchObject(
        sessions.map((session) => ({ ...pick(session, state), owner: session.sessionId, readable: true })),
      );
      const { text, ...hashes } = expected.stringHashes[0];
      expect(lines.find(({ owner }) => owner === text).hashes).toEqual(hashes);
    });
  },
);

it('hashes as both kinds of process do', () => {
  for (const { text, x86, x64 } of expected.stringHashes)
    expect([stringHash(text, 'x86'), stringHash(text, 'x64')]).toEqual([x86, x64]);
});

it('names the damaged sessions, and keeps their sound items', async () => {
  const files = ['ASPStateTempSessions-damaged.csv'];
  const sessions = await entries(files, '--sessions', '--reveal');
  expect(sessions.map(({ readable }) => readable)).toEqual(expected.damaged.map(({ readable }) => readable));
  const lines = await entries(files, '--reveal');
  expect(itemsOf(lines, sessions[0].owner)).toEqual(expected.damaged[0].items);
  expect(
    lines
      .filter(({ owner }) => owner === sessions[1].owner)
      .map(({ key, damage }) => [key, damage !== undefined]),
  ).toEqual(expected.damaged[0].items.map(({ name }) => [name, name === 'Cart']));
});

it('reads the three provider layouts and Core from Redis', async () => {
  const [lines, sessions] = await Promise.all([
    entries(['dump.rdb'], '--reveal'),
    entries(['dump.rdb'], '--sessions', '--reveal'),
  ]);
  expect(sessions).toHaveLength(expected.redis.sessions.length);
  for (const session of expected.redis.sessions) {
    const owner = session.sessionKey ?? session.sessionId;
    const found = byName(itemsOf(lines, owner));
    if (session.layout === 'core') expect(found.map(bytesOf)).toEqual(byName(session.items).map(bytesOf));
    else expect(found, session.label).toEqual(byName(session.items));
    expect(sessions.find((each) => each.owner === owner)).toMatchObject({
      ...pick(session, state),
      application: session.application,
      expiresUtc: new Date(session.expiresAtMs).toISOString(),
    });
  }
});

it('reads Core sessions from a cache table', async () => {
  const { sessions, nowUtc } = expected.coreSqlServer;
  const files = ['CoreSessionCache.csv'];
  const lines = await entries(files, '--reveal');
  for (const { sessionKey, items } of sessions)
    expect(itemsOf(lines, sessionKey).map(bytesOf)).toEqual(items.map(bytesOf));
  expect(lines.every(({ guessed }) => guessed)).toBe(true);
  expect(await entries(files, '--sessions', '--at', nowUtc)).toMatchObject(
    sessions.map((session) => pick(session, state)),
  );
});

it('shows no id, name or value without --reveal', async () => {
  const files = ['ASPState.sql', 'dump.rdb'];
  const text = JSON.stringify([await entries(files), await entries(files, '--sessions')]);
  const all = [...expected.sqlServer.sessions, ...expected.redis.sessions];
  const secrets = all.flatMap(({ sessionId, items }) => [
    sessionId,
    ...items.flatMap(({ value }) => (typeof value === 'string' && value.length > 10 ? value : [])),
  ]);
  expect([...secrets, 'UserName', 'Shop.Cart', 'w3svc'].filter((secret) => text.includes(secret))).toEqual(
    [],
  );
  expect(text).toContain('System.Data.DataTable');
});

it('asks which to open when two systems’ sessions are given', async () => {
  const inputs = [sample('dump.rdb'), join(root, 'test/samples/pleasanter/healthy/pleasanter.dump')];
  const both = await loupe(['check', ...inputs]);
  expect([both.status, both.stderr]).toEqual([2, expect.stringContaining('app:aspnet')]);
  const one = await loupe([
    'entries',
    sample('dump.rdb'),
    '--sessions',
    '--json',
    '--database',
    'app:aspnet',
  ]);
  expect(parseLines(one.stdout)).toHaveLength(expected.redis.sessions.length);
});
