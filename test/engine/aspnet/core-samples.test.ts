import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { harOf, protectedValue } from '../../support/recordings.ts';
import { everyOutput, reportOf, share } from '../../support/reports.ts';
import { root } from '../../support/samples.ts';

const samples = join(root, 'test/samples');
const json = (...path) => JSON.parse(readFileSync(join(samples, ...path), 'utf8'));

async function verdictOn(ask, inputs, symptom = 'session-lost', suppose = {}) {
  await ask('open', { inputs });
  return (await ask('explain', { symptom, suppose })).verdict;
}

async function expectNoSecret(ask, symptom, secrets) {
  await ask('editNotebook', { question: { symptom } });
  const saved = scratchPath('saved.loupe');
  await ask('save', { path: saved });
  const outputs = {
    ...(await everyOutput(ask, { withNames: true })),
    saved: readFileSync(saved),
    window: JSON.stringify([await ask('findings'), await ask('explain', { symptom })]),
  };
  for (const [name, output] of Object.entries(outputs))
    expect(
      secrets.filter((secret) => output.includes(secret)),
      name,
    ).toEqual([]);
  return saved;
}

const sites = readdirSync(join(samples, 'aspnet/core')).filter((name) => !name.endsWith('.md'));

describe.each(sites)('the Core site %s', (name) => {
  const folder = join(samples, 'aspnet/core', name);
  const expected = json('aspnet/core', name, 'expected.json');
  const cause = ['healthy', 'not-session'].includes(name) ? null : expected.cause;
  const named = (pattern) =>
    readdirSync(folder).flatMap((file) => (pattern.test(file) ? join(folder, file) : []));
  const [site, har, logs] = [/^site$/, /^browser\.har$/, /\.log$/].map(named);

  it('gets its cause, in a saved and a shareable case too, and gives no secret away', async () => {
    const { ask } = engineForTest();
    const verdict = await verdictOn(ask, [...site, ...har, ...logs]);
    expect(verdict.cause).toBe(cause);
    expect(verdict.outcome === 'not-session').toBe(cause === null);
    if (!cause) expect((await ask('findings')).findings).toEqual([]);
    for (const path of [await expectNoSecret(ask, 'session-lost', expected.private), await share(ask)])
      expect((await verdictOn(ask, [path])).cause).toBe(cause);
  });

  it('gets that cause from less, or asks for the rest in three questions at most', async () => {
    const { ask } = engineForTest();
    const sanitized = named(/sanitized/).flatMap((file) => [[file], [file, ...site]]);
    for (const inputs of [site, har, ...logs.map((log) => [log]), [...site, ...har], ...sanitized]) {
      const verdict = await verdictOn(ask, inputs);
      if (inputs === har && /samesite|secure-cookie|host-change/.test(name))
        expect(verdict.cause).toBe(cause);
      if (verdict.cause) expect(verdict.cause, inputs.join()).toBe(cause);
      else expect(verdict, inputs.join()).toMatchObject({ outcome: 'need-data', lacksFiles: true });
      expect(verdict.reply).not.toMatch(/^4\. /m);
    }
  });
});

it.each(json('pleasanter-har/expected.json'))('tells a Pleasanter logout from $file', async (expected) => {
  const { ask } = engineForTest();
  const verdict = await verdictOn(ask, [join(samples, 'pleasanter-har', expected.file)], 'logged-out');
  // Steady cookies show only that the server no longer accepted them.
  expect(verdict).toMatchObject(
    expected.har.cookie === 'steady' ? { outcome: 'need-data', cause: null } : { cause: expected.cause },
  );
  expect((await ask('symptoms')).find(({ id }) => id === 'logged-out').person).toBe('unused');
  await expectNoSecret(ask, 'logged-out', expected.private);
});

it('takes a pause for the cause of a logout once RetentionPeriod is known', async () => {
  const { ask } = engineForTest();
  const inputs = [join(samples, 'pleasanter-har/login-expired.har')];
  for (const [minutes, cause] of [
    ['1', 'login-expired'],
    ['2', null],
  ]) {
    await ask('open', { inputs, settings: { 'Session.RetentionPeriod': minutes } });
    expect((await ask('explain', { symptom: 'logged-out' })).verdict.cause).toBe(cause);
  }
});

it.each([true, false])(
  'apologises for lost keys only if Pleasanter lets them expire (%s)',
  async (onRedis) => {
    const { ask } = engineForTest();
    const cookie = `.AspNetCore.Cookies=${protectedValue()}; .AspNetCore.Session=${protectedValue()}`;
    const har = harOf([
      ['GET https://example.test/items/1/index', { cookie }],
      [
        'GET https://example.test/items/1/index',
        {
          ...{ cookie, status: 302, set: `.AspNetCore.Session=${protectedValue(0x22)}; path=/` },
          answers: { Location: 'https://example.test/users/login?ReturnUrl=%2Fitems%2F1%2Findex' },
        },
      ],
    ]);
    await ask('open', { inputs: [har], settings: { 'Session.UseKeyValueStore': String(onRedis) } });
    const { cause, reply } = (await ask('explain', { symptom: 'logged-out' })).verdict;
    expect([cause, reply.includes('apologise')]).toEqual(['lost-keys', onRedis]);
  },
);

it.each([
  ['core-consent', 'not-saved', 'consent'],
  ['mvc-lock', 'readable', null],
])('answers the public report %s', async (name, outcome, cause) => {
  const { args, expect: wanted } = json('aspnet/field', name, 'case.json');
  const suppose = Object.fromEntries(args.filter((arg) => arg.includes('=')).map((arg) => arg.split('=')));
  const verdict = await verdictOn(
    engineForTest().ask,
    [join(samples, 'aspnet/field', name, 'input')],
    args[2],
    suppose,
  );
  expect(verdict).toMatchObject({ outcome, cause });
  expect(verdict.summary + verdict.remedy).toMatch(new RegExp(wanted.textMatches, 'i'));
});

it.each([
  ['order', /UseSession/],
  ['consent', /IsEssential/],
  ['samesite', /SameSite=None/],
])('asks once for the change that mends %s, in a report worded for sessions', async (name, change) => {
  const { ask } = engineForTest();
  await ask('open', { inputs: [join(samples, 'aspnet/core', name)] });
  const text = await reportOf(ask, 'md', { subject: { explain: { symptom: 'session-lost' } } });
  const [, table] = /## Who does what([^]*?)\n## /.exec(text);
  expect(table.split('\n').filter((line) => change.test(line))).toHaveLength(1);
  expect(text).toContain('An entry is one item of a session.');
});
