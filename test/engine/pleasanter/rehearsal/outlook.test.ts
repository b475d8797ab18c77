import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dumpOf, inWords, studyOf } from '../../../support/case.ts';
import { loupe } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { leaksIn } from '../../../support/leaks.ts';
import { formats, reportOf } from '../../../support/reports.ts';
import { installation, samples } from '../../../support/samples.ts';
import { rehearse } from './rehearse.ts';

const folder = join(samples, 'weeks/ordinary');
const week = [join(folder, 'pleasanter.dump'), join(folder, 'Parameters')];
const rulesOf = (list) => list.map(({ rule }) => rule);

async function opened(inputs) {
  const engine = engineForTest();
  await engine.ask('open', { inputs });
  return engine;
}

describe('features in use', () => {
  it('include locks that are switched on, though none is stored', async () => {
    const { ask } = await opened(installation('lost-filters').inputs);
    const rules = rulesOf((await ask('preflight', { to: 'redis' })).findings);
    expect(rules).toContain('ineffective-lock');
    expect(new Set(rules).size).toBe(rules.length);
  });

  it('are told by the settings where there is no log, which is listed as not checked', async () => {
    const dump = dumpOf({
      Sessions: [{ Key: 'Language', Value: 'ja' }],
      Sites: [{ SiteId: 5, SiteSettings: { SaveViewType: 2 } }],
    });
    const study = await studyOf([dump], { pleasanter: '1.5.3.0' });
    const { findings, notChecked, rehearsal } = inWords(rehearse(study, { to: 'redis', nodes: 2 }));
    expect(rulesOf(findings)).toEqual(['guid-churn', 'expiring-key-ring', 'expiring-user-view']);
    expect([rulesOf(notChecked), rehearsal]).toEqual([['rehearsal-traffic', 'rehearsal-locks'], null]);
    const careful = { to: 'redis', nodes: 2, release: '1.5.7', keysApart: true };
    const mended = inWords(rehearse(study, { ...careful, saveTypes: [{ site: 5, type: 'session' }] }));
    expect(mended.findings).toEqual([]);
    expect(mended.notes.map((note) => /\d[\d.]+\d/.exec(note)[0])).toEqual(['1.5.4.0', '1.5.7.0']);
    expect(
      mended.parameters.flatMap(({ lines }) => (lines ? Object.keys(JSON.parse(`{${lines}}`)) : [])),
    ).toEqual([
      ...[
        'RetentionPeriod',
        'UseKeyValueStore',
        'ConnectionStringForSession',
        'KeyValueStoreConnectionString',
      ],
    ]);
  });

  it('are mended by leaving Redis', async () => {
    const { notes, findings } = inWords(rehearse(await studyOf(installation('redis').inputs), { to: 'rdb' }));
    expect([notes.length > 2, findings]).toEqual([true, []]);
  });
});

it('refuses a change that cannot be, and can be cancelled', async () => {
  const { ask, refused } = await opened(week);
  const codes = [];
  for (const change of [
    ...[{ nodes: 0 }, { nodes: 1.5 }, { retention: -1 }, { release: 'new' }],
    ...[{ saveTypes: [{ site: 1, type: 'all' }] }, { to: 'redis', release: '1.4.0.0' }],
    { saveTypes: [{ site: 999, type: 'user' }] },
  ])
    codes.push((await refused('preflight', change)).code);
  expect(codes).toEqual([...Array(5).fill('bad-change'), 'release-too-old', 'not-a-table']);
  const [problem] = await Promise.all([refused('recommend', {}), ask('cancel')]);
  expect(problem.code).toBe('cancelled');
  expect((await ask('recommend', {})).tried.length).toBeGreaterThan(3);
});

it('recommends, of two changes that avoid as much, the smaller', async () => {
  const { ask } = await opened(week);
  const { tried, parameters } = await ask('recommend', { to: 'redis' });
  const best = tried.find((each) => each.best);
  expect(best.change).toMatchObject({ to: 'redis', retention: 10_080 });
  expect(tried.find(({ change }) => change.retention === 43_200).incidents).toBe(best.incidents);
  expect(parameters[0].lines).toContain('"RetentionPeriod": 10080');
  const { totals } = (await ask('preflight', best.change)).rehearsal;
  expect(totals.reduce((sum, { after }) => sum + after, 0)).toBe(best.incidents);
  expect(totals.find(({ symptom }) => symptom === 'logged-out').after).toBe(0);
});

it('goes into every form of report with what was not checked, and names nobody', async () => {
  const { ask } = await opened(week);
  const hidden = Object.values(JSON.parse(readFileSync(join(folder, 'private.json'), 'utf8'))).flat();
  const change = { release: '1.6.0.0', saveTypes: [{ site: 1, type: 'user' }], recommend: true };
  for (const format of formats)
    for (const options of [{ rehearsed: change }, { subject: { preflight: change } }]) {
      const text = await reportOf(ask, format, options);
      for (const part of ['instead of', 'People do just what they did', 'smallest change', 'newest releases'])
        expect(text, format).toContain(part);
      expect(leaksIn(text, hidden), format).toEqual([]);
    }
});

it('takes every option together on the command line', async () => {
  const options = '--to redis --release 1.5.9.0 --nodes 2 --sticky --retention 10080 --save-type 11=user';
  const { status, stdout } = await loupe(['preflight', ...week, ...options.split(' '), '--json']);
  const { findings, rehearsal } = JSON.parse(stdout);
  expect([status, rulesOf(findings).includes('ineffective-lock')]).toEqual([0, true]);
  expect(Object.keys(rehearsal.avoided[0]).join()).toBe(
    'time,userId,user,symptom,page,outcome,cause,certain,preventable',
  );
  expect(rehearsal.incidents.filter(({ cause }) => ['not-saved', 'restart'].includes(cause))).toEqual([]);
  expect(rehearsal.peakBytes).toBeGreaterThan(rehearsal.peakEntries * 50);
  expect((await loupe(['preflight', ...week])).status).toBe(2);
});
