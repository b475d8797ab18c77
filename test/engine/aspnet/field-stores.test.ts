import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fileOf } from '../../support/dumps.ts';
import { root } from '../../support/samples.ts';
import { opened } from './remedies/opened.ts';

const folderOf = (name) => join(root, 'test/samples/aspnet/field', name);
const input = (name) => join(folderOf(name), 'input');

async function explained(name) {
  const { args, expect: wanted } = JSON.parse(readFileSync(join(folderOf(name), 'case.json'), 'utf8'));
  const given = (option) => args.filter((_, at) => args[at - 1] === option);
  const { ask } = await opened([input(name)]);
  const { verdict } = await ask('explain', {
    symptom: given('--symptom')[0],
    owner: given('--owner')[0],
    suppose: Object.fromEntries(given('--suppose').map((answer) => answer.split('='))),
  });
  return { ask, verdict, wanted };
}

it.each(['mvc-lock', 'core-cache-backlog', 'redis-lock-of-dead-request'])('explains %s', async (name) => {
  const { verdict, wanted } = await explained(name);
  expect(['not-session', 'need-data']).not.toContain(verdict.outcome);
  expect(JSON.stringify([verdict.summary, verdict.remedy])).toMatch(new RegExp(wanted.textMatches, 'i'));
});

it('replays a held lock: the next page waits for the rest of its TTL', async () => {
  const { ask, verdict } = await explained('redis-lock-of-dead-request');
  const script = JSON.parse(verdict.script);
  expect(script).toMatchObject({ mode: 'Redis', executionTimeout: 3600, whatIf: { executionTimeout: 110 } });
  const { run } = await ask('simulate', { script, fromCase: true });
  const [, first, second] = await ask('runSteps', { run, offset: 0, limit: 3 });
  expect([first, second].map(({ result }) => Math.round(result.durationMs / 60_000))).toEqual([48, 0]);
});

it('takes a site’s scripts for no export, and marks what any default site has as advice', async () => {
  const { ask, summary } = await opened([input('site-with-scripts')]);
  expect(summary.sources).toMatchObject([{ state: 'whole' }]);
  const { findings } = await ask('findings');
  expect(findings.filter(({ advice }) => advice).map(({ rule }) => rule)).toEqual([
    'locking-by-default',
    'script-readable-cookie',
    'unbound-id',
  ]);
});

it('expects no clean-up of ASP.NET Core before it is due, or while the site is quiet', async () => {
  const backlog = join(input('core-cache-backlog'), 'SessionCache.csv');
  const whole = await opened([backlog]);
  expect(whole.finding('undeleted-session')).toMatchObject({
    count: 137,
    remedy: expect.stringContaining('ExpiredItemsDeletionInterval'),
  });
  const { verdict } = await whole.ask('explain', {
    symptom: 'requests-slow',
    suppose: { 'blocking-clean-up': 'yes' },
  });
  expect(verdict.rules).toContain('undeleted-session');

  const [header, ...rows] = readFileSync(backlog, 'utf8').split('\n');
  const recent = [header, ...rows.filter((row) => / 0[78]:\d\d:/.test(row) && row.includes('2027-01-02'))];
  const nextDay = { settings: { capturedAt: '2027-01-03T08:00Z' } };
  const quiet = await opened([fileOf('SessionCache.csv', recent.join('\n'))], nextDay);
  expect(quiet.finding('undeleted-session')).toBeUndefined();
});
