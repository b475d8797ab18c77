import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { available } from '../../../support/available.ts';
import { installed, startMariadb, startPostgres, startRedis } from '../../../support/servers.ts';
import { simulate } from '../../../support/simulation.ts';
import { mariadbAt, postgresAt, redisAt } from './real-stores.ts';

const { constant, constantFrom, boolean } = fc;
const rarely = constantFrom(false, false, false, true);
const step = (op, fields = {}) => fc.record({ op: constant(op), ...fields }, { noNullPrototype: true });
const guid = constantFrom('A'.repeat(32), 'B'.repeat(32));
const owner = constantFrom(undefined, undefined, undefined, '@2', 'A'.repeat(32));
/** Each script keeps to a few keys that are apt to meet: among many, writes would seldom collide. */
const keySets = constantFrom(
  ['View'],
  ['View', 'Message'],
  ['View', 'View_items/5', 'View_b', '_'],
  ['View', 'view', 'Víew', 'View '],
  ['😀', '😁'],
  ['k'.repeat(256), 'k'.repeat(257), `${'k'.repeat(256)}  `],
);
const page = constantFrom(null, '', 'items/5', 'items/5', 'items/6', 'ITEMS/5', 'b', 'p'.repeat(33));
const siteId = constantFrom(5, 6);
const browser = constantFrom('A', 'A', 'B');
const context = step('context', { guid, page, userId: constantFrom(0, 2, 3), api: rarely });
/** No sum of these comes within minutes of RetentionPeriod, so the time that the test takes cannot matter. */
const wait = step('wait', { seconds: constantFrom(4200, 4200, 90_000) });
const retentionMinutes = 125;

const operationOn = (key) =>
  fc.oneof(
    { weight: 2, arbitrary: context },
    { weight: 4, arbitrary: step('get', { owner, includeUserArea: rarely }) },
    {
      weight: 8,
      arbitrary: step('set', {
        key,
        value: constantFrom('one', 'two', "it's 値", '', null),
        page: boolean(),
        readOnce: rarely,
        userArea: rarely,
        owner,
      }),
    },
    step('remove', { key, page: boolean(), owner }),
    fc.oneof(step('abandon'), step('cleanup'), step('lock', { job: constant('Import'), siteId })),
    wait,
  );

const deed = fc.oneof(
  step('login', { userId: constantFrom(2, 3), browser }),
  step('filter', { siteId, own: boolean(), browser }),
  step('open-list', { siteId, browser }),
  step('save-record', { siteId, browser }),
  step('attachment', { siteId, action: constantFrom('attach', 'open', 'discard'), browser }),
  step('edit-settings', { siteId, action: constantFrom('open', 'change'), browser }),
  step('api', {
    action: constantFrom('get', 'set', 'delete'),
    body: constant({ SessionKey: 'a', SessionValue: 'b' }),
    browser,
  }),
  step('configure-site', { siteId, saveType: constantFrom('user', 'session') }),
  step('mcp', { siteId, userId: constant(2) }),
  fc.oneof(step('logout', { browser }), step('restart'), wait),
);

const beginning = (first, rest, maxLength) =>
  fc.tuple(first, fc.array(rest, { minLength: 4, maxLength, size: 'max' })).map((steps) => steps.flat());

/** The pairs that Pleasanter's Get makes of a server's replies. */
function pairsIn(replies, backend, request, explicit) {
  if (backend === 'rdb') return replies[0].reply.rows.map((row) => [row.Key, row.Value]);
  return replies
    .filter(({ text }) => text === 'HGETALL')
    .flatMap(({ reply }) => Object.entries(reply))
    .map(([field, value]) => [field.split('_'), value])
    .filter(([cut]) => cut.length === 1 || (request.page === null && !explicit) || cut[1] === request.page)
    .map(([cut, value]) => [cut[0], value]);
}

const inOrder = (list) => list.map((item) => JSON.stringify(item)).sort();

/** Sends what each step says it stands for, and holds the replies and the final state against the simulator's. */
async function expectAgreement(script, servers, seen) {
  await Promise.all([servers.rdb.clear(), servers.redis.clear()]);
  const { steps, store } = simulate(script);
  let request;
  for (const [index, { actions, result }] of steps.entries()) {
    const given = script.steps[index];
    if (given.op === 'context') request = given;
    if (given.op === 'wait') await servers.redis.age(given.seconds);
    const replies = [];
    let error;
    for (const { commands } of actions) {
      for (const [at, { store: target, text, args }] of commands.entries()) {
        if (error) break;
        const reply = await servers[target].send(text, args);
        replies.push({ text, reply });
        error = target === 'rdb' ? reply.error : undefined;
        if (!error && text.includes('SET "SessionGuid"') && text.includes('"Value"'))
          expect(at + 1 < commands.length, 'inserts only if no row matched').toBe(reply.rowCount === 0);
      }
    }
    if (given.op === 'get') {
      const pairs = pairsIn(replies, script.backend, request, given.owner !== undefined);
      if (new Map(pairs).size < pairs.length) error = 'duplicate-key';
      else expect(inOrder(result.values)).toEqual(inOrder(pairs));
    }
    // Malformed SQL is never sent, and the dictionaries inside a whole request are not rebuilt here.
    if (result.error !== 'sql' && (request || result.error !== 'duplicate-key'))
      expect(result.error).toBe(error);
    seen.add(result.error);
  }
  expect(inOrder(store.rdb)).toEqual(inOrder(await servers.rdb.state()));
  expect(
    Object.fromEntries(store.redis.map(({ hash, fields }) => [hash, Object.fromEntries(fields)])),
  ).toEqual(await servers.redis.state());
}

describe.each([
  ['postgresql', installed.postgres, startPostgres, postgresAt, ['too-long']],
  ['mysql', installed.mariadb, startMariadb, mariadbAt, []],
])('random scripts with %s', (dbms, program, start, connect, ownErrors) => {
  describe.runIf(available(`${dbms} and Redis`, program && installed.redis, 'the simulator against servers'))(
    'and Redis',
    () => {
      const [running, servers] = [[], {}];
      beforeAll(async () => {
        running.push(await start());
        running.push(await startRedis());
        servers.rdb = await connect(running[0].port);
        servers.redis = redisAt(running[1].port);
      }, 120_000);
      afterAll(async () => {
        for (const connection of Object.values(servers)) await connection.close();
        await Promise.all(running.map((server) => server.stop()));
      });

      async function errorsMetIn(steps, numRuns) {
        const seen = new Set();
        const scripts = fc.record({
          backend: constantFrom('rdb', 'redis'),
          pleasanter: constantFrom('1.4.16.0', '1.5.2.0', '1.5.9.0'),
          steps,
        });
        await fc.assert(
          fc.asyncProperty(scripts, (script) =>
            expectAgreement({ ...script, dbms, retentionMinutes }, servers, seen),
          ),
          { seed: 20261005, numRuns, endOnFailure: true },
        );
        return [...seen];
      }

      test('single operations agree with the servers', async () => {
        const steps = keySets.chain((keys) => beginning(context, operationOn(constantFrom(...keys)), 40));
        expect(await errorsMetIn(steps, 150)).toEqual(
          expect.arrayContaining(['duplicate-key', 'primary-key', ...ownErrors]),
        );
      });

      test('whole requests agree with the servers', () =>
        errorsMetIn(beginning(constant({ op: 'login', userId: 2 }), deed, 14), 30));
    },
  );
});
