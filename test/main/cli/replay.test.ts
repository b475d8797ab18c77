import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines } from '../../support/cli.ts';
import { fileOf } from '../../support/dumps.ts';
import { leaksIn } from '../../support/leaks.ts';
import { installation, samples } from '../../support/samples.ts';

async function output(...args) {
  const { status, stdout, stderr } = await loupe(['replay', ...args]);
  expect(status, stderr).toBe(0);
  return stdout;
}

const replayed = async (...args) => JSON.parse(await output(...args, '--json', '--reveal'));
const scriptFile = (script) => fileOf('script.json', JSON.stringify(script));

/** Rows come in any order, and a lock's value holds a reading of the real clock. */
function comparable({ results, store }) {
  const address = ({ owner, key, page }) => JSON.stringify([owner, key, page]);
  const rdb = store?.rdb.toSorted((a, b) => (address(a) < address(b) ? -1 : 1));
  return JSON.parse(JSON.stringify({ results, store: store && { ...store, rdb } }), (_, value) =>
    typeof value === 'string' ? value.replace(/,"UpdatedTime":"[^"]*"/, '') : value,
  );
}

describe('scripts recorded from Pleasanter', () => {
  test.each([
    ['traces/named.json', 69, []],
    ['traces/random.json', 180, []],
    ['traces/sessions-api.json', 2, []],
    ['healthy/pages.json', 1, installation('healthy').inputs],
  ])('%s gives what was recorded', async (name, count, inputs) => {
    const file = join(samples, name);
    const scripts = [JSON.parse(readFileSync(file, 'utf8'))].flat();
    const runs = [await replayed(file, ...inputs)].flat();
    expect([scripts.length, runs.length]).toEqual([count, count]);
    for (const [index, { name: title, expected }] of scripts.entries()) {
      const { results, store } = runs[index];
      expect(comparable({ results, store: expected.store && store }), title).toEqual(comparable(expected));
    }
  });
});

describe('logs of a real Redis', () => {
  const monitor = join(samples, 'redis/monitor.log.gz');
  const aof = join(samples, 'redis/appendonlydir');
  const dumped = {};
  for (const { store, hash, field, value } of installation('redis').entries)
    if (store === 'redis') (dumped[hash] ??= {})[field] = value;

  test.each([
    ['a MONITOR log', monitor],
    ['an AOF folder', aof],
    ['an AOF manifest', join(aof, 'appendonly.aof.manifest')],
    [
      'one AOF with a preamble',
      fileOf(
        'appendonly.aof',
        Buffer.concat(
          ['base.rdb', 'incr.aof'].map((end) => readFileSync(join(aof, `appendonly.aof.2.${end}`))),
        ),
      ),
    ],
  ])('%s ends in the state of dump.rdb', async (_, log) => {
    expect(Object.keys(dumped).length).toBeGreaterThan(3);
    expect((await replayed(log)).store.redis).toEqual(dumped);
  });

  test('a piped log has a result for each command, and points out what was lost', async () => {
    const input = gunzipSync(readFileSync(monitor));
    const { results } = JSON.parse((await loupe(['replay', '-', '--json'], { input })).stdout);
    expect(results).toHaveLength(String(input).match(/^\d+\.\d+ \[/gm).length);
    for (const what of ['expired', 'consumed', 'unrestorable'])
      expect(
        results.some((result) => result[what] > 0),
        what,
      ).toBe(true);
  });
});

describe('without --reveal', () => {
  const expectNoneOf = (text, strings) => expect(leaksIn(text, strings)).toEqual([]);

  test.each(['monitor.log.gz', 'appendonlydir'])('%s prints nothing private', async (log) => {
    const { secret, personal } = installation('redis');
    const text = await output(join(samples, 'redis', log), '--all', '--explain', '--json');
    expectNoneOf(text, [...secret, ...personal]);
  });

  test.each(['bad-day', 'healthy', 'redis'])(
    'a script that reads and rewrites %s prints nothing private',
    async (name) => {
      const { inputs, secret, personal } = installation(name);
      const entries = parseLines((await loupe(['entries', ...inputs, '--json'])).stdout);
      const places = new Map(entries.map(({ owner, page }) => [owner + page, { owner, page }]));
      const reads = [...places.values()].slice(-80).flatMap(({ owner, page }) => [
        { op: 'context', guid: owner, page: page || null },
        { op: 'get', includeUserArea: true },
      ]);
      const visits = entries
        .filter(({ key }) => key === 'View')
        .flatMap(({ owner, page }) => {
          const client = { browser: owner, siteId: Number(page.split('/')[1] ?? 5) };
          return [
            { op: 'filter', own: true, ...client },
            { op: 'open-list', ...client },
            { op: 'login', userId: 2, browser: owner },
          ];
        });
      const file = scriptFile({ steps: [...reads, ...visits.slice(0, 45)] });
      expectNoneOf(await output(file, ...inputs, '--explain', '--json'), [...secret, ...personal]);
    },
  );
});

describe('a bad script', () => {
  const get = { op: 'get' };

  test.each([
    [{}, 'field steps'],
    [{ backend: 'disk', steps: [] }, 'field backend'],
    [{ steps: [get, { op: 'fly' }] }, 'step 2, field op'],
    [{ steps: [{ op: 'set', value: 'a' }] }, 'step 1, field key'],
    [{ steps: [get, get, { op: 'wait', seconds: -1 }] }, 'step 3, field seconds'],
    [{ steps: [{ op: 'get', onwer: '@2' }] }, 'step 1, field onwer'],
    [{ steps: [{ op: 'unlock', job: 'Import' }] }, 'step 1, field job'],
    [[{ steps: [get] }, { steps: [{ op: 'login', userId: '2' }] }], 'script 2, step 1, field userId'],
  ])('%j is refused at %s', async (script, place) => {
    const { status, stdout, stderr } = await loupe(['replay', scriptFile(script), '--json']);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain('script.json');
    expect(stderr).toContain(place);
  });

  test('that is not JSON is refused with its line', async () => {
    const { status, stderr } = await loupe(['replay', fileOf('script.json', '{\n"steps": [\n}')]);
    expect(status).toBe(2);
    expect(stderr).toContain('line 3');
  });
});
