import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines, startLoupe, tempIn, testFolder } from '../../support/cli.ts';
import { installation, samples } from '../../support/samples.ts';
import { dumpOf, fileOf, guid, manyRows } from './dumps.ts';

const badDay = installation('bad-day');
const json = async (...args) => JSON.parse((await loupe([...args, '--json'])).stdout);
const entries = async (...args) => parseLines((await loupe(['entries', ...args, '--json'])).stdout);

describe('check', () => {
  test.each([
    ['bad-day', 'error', 1],
    ['bad-day', 'warning', 1],
    ['healthy', 'warning', 0],
  ])('on %s with --fail-on %s exits with %i', async (name, severity, status) => {
    expect((await loupe(['check', ...installation(name).inputs, '--fail-on', severity])).status).toBe(status);
  });

  test('marks what the options give as given', async () => {
    const options = [
      '--set',
      'Session.RetentionPeriod=30',
      '--pleasanter',
      '1.5.3.0',
      '--zone',
      'Asia/Tokyo',
    ];
    expect(
      (await json('check', ...badDay.inputs, ...options, '--at', '2026-10-07T00:00:00+09:00')).settings,
    ).toMatchObject({
      'Session.RetentionPeriod': { value: 30, origin: 'given' },
      pleasanter: { value: '1.5.3.0', origin: 'given' },
      zone: { value: 'Asia/Tokyo', origin: 'given' },
      capturedAt: { origin: 'given' },
    });
  });

  test('reads standard input', async () => {
    const { stdout } = await loupe(['check', '-', '--json'], { input: readFileSync(badDay.inputs[0]) });
    expect(JSON.parse(stdout).entries).toBe(badDay.entries.length);
  });
});

describe('entries', () => {
  test('filters by key and page', async () => {
    const wanted = badDay.entries.filter(({ key, page }) => key === 'View' && page === 'items/6');
    expect(wanted).not.toEqual([]);
    expect(await entries(...badDay.inputs, '--key', 'View', '--page', 'items/6')).toHaveLength(wanted.length);
  });

  test('takes a user by id or by login', async () => {
    const byLogin = await entries(...badDay.inputs, '--user', 'k.ito');
    const { updator } = byLogin.find(({ key }) => key === 'View');
    expect(await entries(...badDay.inputs, '--user', String(updator))).toEqual(byLogin);
  });

  test('takes the alias that it printed, and does not mask what was typed', async () => {
    const file = fileOf(dumpOf([...manyRows(2), ['@4', 'User_cart', '', 'pear']]));
    const [{ owner: alias }] = await entries(file);
    expect(await entries(file, '--owner', alias, '--reveal')).toMatchObject([
      { owner: guid },
      { owner: guid },
    ]);
    expect(await entries(file, '--key', 'User_cart')).toMatchObject([{ key: 'User_cart' }]);
    expect(await entries(file, '--search', 'PEAR')).toMatchObject([{ owner: '@4' }]);
  });
});

test.each([
  ['entries', '--json'],
  ['peek', '--table=Sessions'],
])('%s ends quietly when its reader leaves', async (command, option) => {
  const temp = testFolder();
  const { child, ended } = startLoupe([command, fileOf(dumpOf(manyRows(20_000))), option], {
    env: tempIn(temp),
  });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/error/i) });
  expect(readdirSync(temp)).toEqual([]);
});

describe('import', () => {
  test('saves a case that gives the same findings and entries', async () => {
    const out = join(testFolder(), 'ケース.loupe');
    expect((await loupe(['import', ...badDay.inputs, '--out', out])).status).toBe(0);
    expect((await json('check', out)).findings).toEqual((await json('check', ...badDay.inputs)).findings);
    expect(await entries(out, '--reveal')).toEqual(await entries(...badDay.inputs, '--reveal'));
  });

  test('replaces a case only with --force, and never an input', async () => {
    const dump = dumpOf(manyRows(1));
    const [input, out] = [fileOf(dump), join(testFolder(), 'case.loupe')];
    await loupe(['import', fileOf(dumpOf(manyRows(2))), '--out', out]);
    expect(await loupe(['import', input, '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(await entries(out)).toHaveLength(2);
    expect((await loupe(['import', input, '--out', out, '--force'])).status).toBe(0);
    expect(await entries(out)).toHaveLength(1);
    expect((await loupe(['import', input, '--out', input, '--force'])).status).toBe(2);
    expect(readFileSync(input, 'utf8')).toBe(dump);
  });
});

describe('peek', () => {
  test('counts rows, and gives each as an object', async () => {
    const file = fileOf(dumpOf(manyRows(3)));
    expect(await json('peek', file)).toMatchObject({ tables: [{ name: 'Sessions', rows: 3 }], redisKeys: 0 });
    const { stdout } = await loupe(['peek', file, '--table', 'Sessions', '--reveal']);
    expect(parseLines(stdout)[2]).toMatchObject({ SessionGuid: guid, Page: 'items/3', Comments: null });
  });

  test('gives a Redis hash as an object', async () => {
    const { hash, field, value } = installation('redis').entries.at(-1);
    const { stdout } = await loupe(['peek', join(samples, 'redis/dump.rdb'), '--table', 'keys', '--reveal']);
    expect(parseLines(stdout).find(({ key }) => key === hash).value[field]).toBe(value);
  });
});

test('keys lists the catalog and searches it', async () => {
  const [all, found] = [await json('keys'), await json('keys', 'TableExclusive')];
  expect(found.keys.length).toBeLessThan(all.keys.length);
  expect((await loupe(['keys', 'TableExclusive', '--lang', 'ja'])).stdout).toMatch(
    /TableExclusive[^]*Redis での有効期間/,
  );
});

test('under `npm run cli`, a relative path means the folder where it was typed', async () => {
  const env = {
    INIT_CWD: join(samples, 'redis'),
    npm_lifecycle_event: 'cli',
    npm_package_name: 'session-loupe',
  };
  expect((await loupe(['peek', 'dump.rdb'], { env })).stdout).toContain('redis-rdb');
});
