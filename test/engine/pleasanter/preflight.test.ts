import { describe, expect, it } from 'vitest';
import { pleasanter } from '../../../src/engine/pleasanter/index.ts';
import { dumpOf, guid, inWords, rdbOf, studyOf } from '../../support/case.ts';
import { loupe } from '../../support/cli.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation } from '../../support/samples.ts';

const address = ({ owner, key, page }) => `${owner} ${key} ${page}`;
const apiValue = (Key, more) => ({ SessionGuid: '@3', Key, Value: 'x', UserArea: true, ...more });

/** The keys that each lasting finding cites, by rule. */
async function moved(paths, to, settings) {
  const study = await studyOf(paths, settings);
  const result = inWords(pleasanter.preflight.check(study, to, () => undefined));
  const cited = result.findings
    .filter(({ rule }) => rule !== 'one-time-loss')
    .map(({ rule, evidence }) => [
      rule,
      evidence.map(({ entries }) => study.replica.entry(entries[0]).key).sort(),
    ]);
  return { ...result, cited: Object.fromEntries(cited) };
}

describe('a move to Redis', () => {
  it('knows a Sessions API value by its key where the export lacks UserArea', async () => {
    const { cited } = await moved([dumpOf({ Sessions: [apiValue('User_a', { UserArea: null })] })], 'redis');
    expect(cited).toEqual({ 'unreadable-user-area': ['User_a'] });
  });

  it('finds what meets among the many pages of one owner, which are tried in batches', async () => {
    const pages = Array.from({ length: 40 }, (_, index) => `items/${index + 1}`);
    const of = (Key, Page) => ({ Key, Page, Value: '1' });
    const Sessions = [
      ...['Early', 'Late'].flatMap((Key) => pages.map((Page) => of(Key, Page))),
      of('Early', ''),
      of('Late_items/2', ''),
    ];
    const { cited, tried } = await moved([dumpOf({ Sessions })], 'redis');
    expect([tried, cited['duplicate-key'].length]).toEqual([82, 41]);
    expect(cited['key-collision']).toEqual(['Late', 'Late_items/2']);
  });

  it('names every entry of a healthy installation that would fail, and none that would work', async () => {
    const { inputs, entries } = installation('healthy');
    const { ask } = engineForTest();
    await ask('open', { inputs });
    const { findings, affected, users } = await ask('preflight', { to: 'redis' }, { audience: 'revealed' });
    const cited = (rule) =>
      findings
        .filter((finding) => finding.rule === rule)
        .flatMap(({ evidence }) => evidence.flatMap((item) => item.entries.map(address)))
        .sort();
    const stored = (test) => entries.filter(test).map(address).sort();

    expect(cited('unreadable-user-area')).toEqual(stored(({ key }) => key.startsWith('User_')));
    expect(cited('split-key')).toEqual(
      stored(({ key, page }) => /^(TempFile|Passkeys|View)_/.test(key) || page === 'api_items'),
    );
    expect(cited('expiring-user-view')).toEqual(
      stored(({ owner, key }) => owner[0] === '@' && key === 'View'),
    );
    expect(cited('expiring-key-ring')).toEqual(stored(({ key }) => key.startsWith('key-')));
    expect(cited('ineffective-lock')).toEqual([]);
    expect(findings.slice(5)).toMatchObject([
      { rule: 'one-time-loss', severity: 'info', evidence: [{ entries: [] }] },
    ]);
    expect({ affected, users }).toEqual({ affected: 16, users: 7 });
  });

  it('keeps secrets and names out of the command’s output', async () => {
    const { inputs, secret, personal } = installation('healthy');
    const { status, stdout } = await loupe(['preflight', ...inputs, '--to', 'redis', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).findings[0]).toMatchObject({ severity: 'error', count: 4, users: 1 });
    expect([...secret, ...personal].filter((text) => stdout.includes(text))).toEqual([]);
  });

  it('finds by trial what no catalog lists', async () => {
    const Sessions = [
      { Key: 'Cart', Page: 'items/5' },
      { Key: 'Cart_items/5_x' },
      { Key: 'Plain' },
      { Key: 'Tab', Page: 'items/7' },
      { Key: 'Tab_items/7' },
      { SessionGuid: '@Extension', Key: 'State' },
      { SessionGuid: 'SessionExclusive', Key: 'TableExclusive_SiteId=5' },
      { SessionGuid: 'SmtpOAuthToken', Key: 'OAuthToken:a_b' },
      { SessionGuid: 'SmtpOAuthToken', Key: 'OAuthToken:ab' },
      { SessionGuid: '@TrialLicense', Key: 'KeyValue', Page: 'Info' },
      { Key: 'Message', ReadOnce: true },
    ];
    expect((await moved([dumpOf({ Sessions })], 'redis')).cited).toEqual({
      'duplicate-key': ['Cart', 'Cart_items/5_x'],
      'key-collision': ['Tab', 'Tab_items/7'],
      'expiring-value': ['State'],
      'ineffective-lock': ['TableExclusive_SiteId=5'],
      'split-key': ['OAuthToken:a_b'],
    });
  });

  it('does not blame the move for a duplicate that fails today', async () => {
    const { findings } = await moved(installation('bad-day').inputs, 'redis');
    expect(findings.filter(({ rule }) => rule === 'duplicate-key')).toMatchObject([{ severity: 'warning' }]);
  });

  it('names the symptoms that the rule for the same fault names', async () => {
    const { findings } = await moved(installation('bad-day').inputs, 'redis');
    const symptomsOf = (rule) => findings.find((each) => each.rule === rule).symptoms.map(({ id }) => id);
    expect(symptomsOf('ineffective-lock')).toEqual(['tasks-overlap']);
    expect(symptomsOf('duplicate-key')).toEqual(['site-error']);
  });

  it('leaves out a key ring that is kept elsewhere', async () => {
    const settings = {
      pleasanter: '1.5.7.0',
      'Security.AspNetCoreDataProtection.KeyValueStoreConnectionString': 'host',
    };
    const { cited } = await moved(installation('healthy').inputs, 'redis', settings);
    expect(Object.keys(cited)).toEqual(['unreadable-user-area', 'split-key', 'expiring-user-view']);
  });

  it('caps the evidence and counts every entry and user', async () => {
    const Sessions = Array.from({ length: 1200 }, (_, index) => ({
      SessionGuid: guid(index),
      Key: `TempFile_${guid(index)}`,
      Updator: 1 + (index % 30),
    }));
    const [finding] = (await moved([dumpOf({ Sessions })], 'redis')).findings;
    expect([finding.count, finding.evidence.length, finding.users]).toEqual([1200, 1000, 30]);
  });
});

describe('a move to a database', () => {
  const emoji = `User_${'😀'.repeat(200)}`;
  const keys = ['User_a', 'User_A', 'User_e', 'User_é', 'User_x', 'User_ｘ', 'User_か', 'User_カ', emoji];
  const dump = () =>
    dumpOf({ Sessions: [...keys.map((key) => apiValue(key)), apiValue('User_X', { SessionGuid: '@4' })] });

  it.each([
    ['mysql', { 'key-collision': ['User_A', 'User_a', 'User_e', 'User_é'] }],
    ['sqlserver', { 'key-collision': ['User_A', 'User_a', 'User_x', 'User_ｘ'], 'key-too-long': [emoji] }],
    ['postgresql', {}],
  ])('follows the collation and lengths of %s', async (to, expected) => {
    expect((await moved([dump()], to)).cited).toEqual(expected);
  });

  it.each([
    ['healthy', 'rdb', []],
    ['healthy', 'mysql', ['one-time-loss']],
    ['healthy', 'sqlserver', ['one-time-loss']],
    ['mysql-container', 'postgresql', ['one-time-loss']],
  ])('finds no lasting fault in moving %s to %s', async (name, to, rules) => {
    const { findings, tried } = await moved(installation(name).inputs, to);
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
    expect(tried).toBe(installation(name).entries.length);
  });

  it('tells which old rows a move back from Redis would revive', async () => {
    const Sessions = [
      { SessionGuid: '@3', Key: 'View', Page: 'items/5', UpdatedTime: '2026-09-01 09:00:00' },
      { Key: 'ViewMode', UpdatedTime: '2026-09-01 09:00:00' },
      apiValue('User_cart'),
    ];
    const long = 'K'.repeat(300);
    const redis = rdbOf([
      { hash: guid(2), fields: { ViewMode: '{}', [long]: '1' }, expiresAt: '2026-10-07T00:00:00Z' },
    ]);
    const { cited } = await moved([dumpOf({ Sessions }), redis], 'mysql', {
      'Session.UseKeyValueStore': true,
    });
    expect(cited).toEqual({ 'key-too-long': [long], 'revived-entries': ['View'] });
  });

  it('says so when the store in use was not captured', async () => {
    const { notChecked } = await moved([dump()], 'rdb', { 'Session.UseKeyValueStore': true });
    expect(notChecked[0].needs).toContain('Redis');
  });
});

it('can be cancelled, and refuses an unknown target', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', { inputs: installation('healthy').inputs });
  const [problem] = await Promise.all([refused('preflight', { to: 'redis' }), ask('cancel')]);
  expect(problem.code).toBe('cancelled');
  expect((await refused('preflight', { to: 'oracle' })).code).toBe('unknown-target');
});
