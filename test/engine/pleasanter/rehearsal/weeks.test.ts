import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { inWords, studyOf } from '../../../support/case.ts';
import { samples } from '../../../support/samples.ts';
import { isScored, score, wall } from '../history/score.ts';
import { rehearse } from './rehearse.ts';

const weeks = join(samples, 'weeks');
const read = (...path) => JSON.parse(readFileSync(join(weeks, ...path), 'utf8'));
const studyOfWeek = (name) =>
  studyOf(
    ['pleasanter.dump', 'Parameters', 'dump.rdb'].map((file) => join(weeks, name, file)).filter(existsSync),
  );

const observed = read('ordinary', 'observed.json');
const asLosses = (incidents) => incidents.map((each) => ({ ...each, time: wall(each.time), at: each.time }));
const isAmong = (others) => (one) =>
  others.some(
    ({ time, userId, symptom, page }) =>
      [userId, symptom, page].join() === [one.userId, one.symptom, one.page].join() &&
      Math.abs(wall(time) - wall(one.time)) <= 30_000,
  );
const largest = (snapshots, field) => Math.max(...snapshots.map((each) => each[field]));

describe('the ordinary week, really lived again', () => {
  let study;
  beforeAll(async () => {
    study = await studyOfWeek('ordinary');
  });
  const play = (name, change) => ({
    lived: read('ordinary', 'rehearsals', `${name}.json`),
    ...inWords(rehearse(study, change)).rehearsal,
  });

  it.each([
    ['retention', { retention: 10_080 }],
    ['release', { release: '1.5.9.0' }],
    ['save-type', { saveTypes: [{ site: 1, type: 'user' }] }],
  ])('under another %s has the incidents that were foretold, and lacks those avoided', (name, change) => {
    const { lived, incidents, avoided, peakEntries } = play(name, change);
    // No login is excused for its closed browser, so every possible incident counts towards the total.
    const met = score({ ...lived, logins: [] }, asLosses(incidents));
    expect(met.finds).toBeGreaterThanOrEqual(0.98);
    expect(met.certainOf).toBeGreaterThanOrEqual(0.9);
    expect(met.certainAreReal).toBeGreaterThanOrEqual(0.98);
    expect(met.reported).toBeLessThan(1.2);

    const spared = observed.incidents.filter((each) => !isAmong(lived.incidents)(each));
    const gone = score({ incidents: spared, logins: [] }, asLosses(avoided));
    expect(gone.finds).toBeGreaterThanOrEqual(0.9);
    expect(gone.certainAreReal).toBeGreaterThanOrEqual(0.9);
    expect(peakEntries / largest(lived.snapshots, 'entries')).toBeCloseTo(1, 1);
  });

  it.each([
    ['redis', { to: 'redis' }, 'key-ring'],
    ['nodes', { nodes: 2 }, 'other-node'],
  ])('under %s has about the totals of one likely run', (name, change, cause) => {
    const { lived, incidents, added } = play(name, change);
    const count = (all, wanted) =>
      all.filter((each) => each.symptom === wanted && isScored(observed, each)).length;
    for (const symptom of new Set([...lived.incidents, ...incidents].map((each) => each.symptom)))
      expect(Math.abs(count(incidents, symptom) / count(lived.incidents, symptom) - 1), symptom).toBeLessThan(
        0.15,
      );
    expect(added.filter((each) => each.cause === cause).length).toBeGreaterThan(10);
    expect(incidents.filter(({ certain }) => certain)).toEqual([]);
  });

  it.each([{ retention: 10_080 }, { to: 'redis' }])(
    'under %j has causes that add up to its totals',
    (change) => {
      const { totals, addedBy, avoidedBy } = inWords(rehearse(study, change)).rehearsal;
      const count = (shifts, wanted) =>
        shifts.reduce((sum, each) => sum + (each.symptom === wanted ? each.count : 0), 0);
      expect(
        totals.map(({ symptom, today }) => today + count(addedBy, symptom) - count(avoidedBy, symptom)),
      ).toEqual(totals.map(({ after }) => after));
    },
  );

  it('under Redis takes about the memory that was foretold', () => {
    const { lived, peakBytes } = play('redis', { to: 'redis' });
    expect(Math.abs(peakBytes / largest(lived.snapshots, 'redisBytes') - 1)).toBeLessThan(0.15);
  });

  it.each([
    [{ nodes: 2, sticky: true }, 'other-node'],
    [{ nodes: 3, release: '1.5.9.0' }, 'other-node'],
    [{ to: 'redis', keysApart: true }, 'key-ring'],
    [{ to: 'redis', retention: 10_080 }, 'key-ring'],
  ])('with %j loses nothing through %s, and leaves nothing to chance', (change, cause) => {
    const { incidents } = inWords(rehearse(study, change)).rehearsal;
    expect(incidents.filter((each) => each.cause === cause)).toEqual([]);
    expect(incidents.filter(({ certain }) => certain).length).toBeGreaterThan(100);
  });
});

describe.each(readdirSync(weeks))('the week %s', (name) => {
  const remedies = {
    'two-nodes': [{ sticky: true }, 'other-node'],
    'redis-outage': [{ to: 'rdb' }, 'key-ring'],
    'short-retention': [{ retention: 43_200 }, 'login-expired'],
  };

  it('happens as it did where nothing is changed, and otherwise under its remedy', async () => {
    const study = await studyOfWeek(name);
    const same = inWords(rehearse(study, {})).rehearsal;
    expect([same.added, same.avoided]).toEqual([[], []]);
    expect(same.totals.filter(({ today, after }) => today !== after)).toEqual([]);

    const [change, cause] = remedies[name] ?? [{ retention: 43_200 }, 'login-expired'];
    const { incidents, avoided } = inWords(rehearse(study, change)).rehearsal;
    expect(avoided.filter((each) => each.cause === cause).length).toBeGreaterThan(10);
    expect(incidents.filter((each) => each.cause === cause)).toEqual([]);
  });
});
