import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { hour, minute, wallIso } from '../../../../src/engine/model/wall-time.ts';
import { inWords, judge } from '../../../support/case.ts';
import { root, samples } from '../../../support/samples.ts';
import { wall } from '../history/score.ts';
import { ask } from '../investigation/ask.ts';

const judged = new Map();

async function week(name, files = ['pleasanter.dump', 'Parameters', 'dump.rdb']) {
  const folder = join(samples, 'weeks', name);
  const inputs = files.map((file) => join(folder, file)).filter((path) => existsSync(path));
  if (!judged.has(inputs.join())) judged.set(inputs.join(), await judge(inputs));
  const life = judged.get(inputs.join());
  const observed = JSON.parse(readFileSync(join(folder, 'observed.json'), 'utf8'));
  return {
    ...life,
    observed,
    timeOf: (what) => wall(observed.events.find((event) => event.what === what).time),
    explain: (symptom, when) => ask(life, { symptom, when: when && wallIso(when) }),
    activity: inWords(pleasanter.historian.activity(life.study, 'whole')),
  };
}

const sum = (hours, figure) => hours.reduce((total, each) => total + each[figure], 0);

describe.each(['ordinary', 'short-retention', 'redis-outage', 'two-nodes'])('the week %s', (name) => {
  it('has the logins that were made and forced, and marks each restart', async () => {
    const { activity, observed } = await week(name);
    const logins = observed.logins.filter(({ user }) => user !== observed.unlogged);
    const forced = logins.filter(({ why }) => why === 'forced').length;
    expect(sum(activity.hours, 'logins')).toBe(logins.length);
    expect(Math.abs(sum(activity.hours, 'forcedLogins') - forced)).toBeLessThanOrEqual(forced / 10);
    expect(activity.hours.every((each, at) => each.hour === activity.hours[0].hour + at * hour)).toBe(true);
    for (const { time } of observed.events.filter(({ what }) => what === 'restart'))
      expect(
        activity.marks.some((mark) => mark.kind === 'restart' && Math.abs(mark.time - wall(time)) < minute),
      ).toBe(true);
    expect(activity.marks.filter(({ kind }) => kind === 'node')).toHaveLength(name === 'two-nodes' ? 2 : 0);
  });

  it('follows the size of the store', async () => {
    const { activity, observed } = await week(name);
    for (const { time, entries } of observed.snapshots) {
      const at = activity.hours.findIndex((each) => each.hour + hour > wall(time));
      const sizes = (at < 0 ? activity.hours.slice(-1) : activity.hours.slice(at - 1, at + 1)).map(
        (each) => each.entries,
      );
      expect(entries, time).toBeGreaterThan(0.85 * Math.min(...sizes));
      expect(entries, time).toBeLessThan(1.15 * Math.max(...sizes) + 3);
    }
  });

  it('reports its nodes if browsers hop between them', async () => {
    const found = (await week(name)).findings.filter(({ rule }) => rule === 'several-nodes');
    expect(found.map(({ severity }) => severity)).toEqual(name === 'two-nodes' ? ['warning'] : []);
  });
});

it.each([['ordinary'], ['two-nodes'], ['ordinary', ['export-ja.csv.gz']]])(
  'finds nothing slow and nobody thrown out in %s %s, and explains what is normal',
  async (...named) => {
    const { explain } = await week(...named);
    expect(explain('slow').verdict).toMatchObject({
      ...{ outcome: 'not-session', cause: null, since: null },
      summary: expect.stringMatching(/^Nothing was slow.*between 1 day and 2 days/),
    });
    expect(explain('everyone-logged-out').verdict).toMatchObject({
      ...{ outcome: 'readable', cause: null, since: null },
      summary: expect.stringContaining('which is normal'),
    });
  },
);

it('finds the slow hour, and does not blame the store', async () => {
  const { explain, timeOf } = await week('redis-outage');
  for (const when of [undefined, timeOf('database-slow') + 30 * minute]) {
    const { verdict } = explain('slow', when);
    expect(Math.floor(wall(verdict.since) / hour) * hour).toBe(timeOf('database-slow'));
    expect(verdict).toMatchObject({
      outcome: 'not-session',
      summary: expect.stringContaining('do not follow the store'),
    });
  }
  expect(explain('slow', timeOf('redis-emptied')).verdict).toMatchObject({
    since: null,
    summary: expect.stringMatching(/^Nothing was slow.*earlier incident/),
  });
});

it('dates a cut in RetentionPeriod, and names the people', async () => {
  const { explain, timeOf } = await week('short-retention');
  const cut = timeOf('restart');
  for (const when of [undefined, cut + 5 * hour, cut + 78 * hour]) {
    const { verdict, steps } = explain('everyone-logged-out', when);
    expect(verdict).toMatchObject({ outcome: 'expired', cause: 'login-expired' });
    expect(Math.abs(wall(verdict.since) - cut)).toBeLessThan(minute);
    expect(steps.find(({ decisive }) => decisive).evidence[0].summary.split(',')).toHaveLength(20);
  }
  expect(explain('everyone-logged-out', cut - 46 * hour).verdict).toMatchObject({ cause: null, since: null });
});

it('picks the trouble that was under way: the lost data, or the keys that keep expiring', async () => {
  const { explain, timeOf, observed } = await week('redis-outage');
  const emptied = timeOf('redis-emptied');
  for (const after of [0, 20 * minute, 2 * hour]) {
    const { verdict } = explain('everyone-logged-out', emptied + after);
    expect(verdict.cause).toBe('store-lost');
    expect(Math.abs(wall(verdict.since) - emptied)).toBeLessThan(10 * minute);
  }
  const byKeys = observed.incidents.filter(
    ({ symptom, causes }) => symptom === 'logged-out' && causes.join() === 'key-ring',
  );
  expect(byKeys.length).toBeGreaterThan(10);
  for (const { time } of byKeys) {
    const { verdict } = explain('everyone-logged-out', wall(time));
    expect(verdict.cause, time).toBe('key-ring');
    expect(wall(time) - wall(verdict.since), time).toBeLessThan(24 * hour);
  }
});

it.each(['slow-at-peaks', 'rows-outlive-retention', 'redis-restarted'])(
  'answers the report %s',
  async (name) => {
    const folder = join(root, 'test/samples/field', name);
    const { args, expect: wanted } = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8'));
    const { verdict } = ask(await judge([join(folder, 'input')]), { symptom: args.at(-1) });
    expect(`${verdict.summary} ${verdict.remedy}`).toMatch(new RegExp(wanted.textMatches));
    expect(wanted.outcomeNot ?? []).not.toContain(verdict.outcome);
  },
);
