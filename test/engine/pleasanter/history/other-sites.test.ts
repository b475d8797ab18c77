import { expect, it, onTestFinished } from 'vitest';
import { wallText } from '../../../../src/engine/model/wall-time.ts';
import { replayLimits } from '../../../../src/engine/pleasanter/context/long-log.ts';
import { ledgerOf } from '../../../../src/engine/pleasanter/history/index.ts';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { dumpOf, inWords, judge } from '../../../support/case.ts';
import { engineForTest } from '../../../support/engine.ts';
import { share } from '../../../support/reports.ts';
import { askAfterEach, tablesOf, week } from './weeks.ts';

// The recorded weeks, as other sites would have logged them.

async function lived(name, rewrite, settings) {
  const { backup, others, observed } = week(name);
  const tables = await tablesOf(backup);
  const inOrder = tables.SysLogs.toSorted((a, b) => a.SysLogId - b.SysLogId);
  const SysLogs = rewrite(inOrder).map((row, at) => ({ ...row, SysLogId: at + 1 }));
  const judged = await judge([dumpOf({ ...tables, SysLogs }), ...others], settings);
  const marks = askAfterEach(judged, { ...observed, lists: [] }).map(({ mark }) => mark);
  const part = (wanted) => marks.filter((mark) => mark === wanted).length / marks.length;
  return { observed, ledger: ledgerOf(judged.study), right: part('right'), wrong: part('wrong') };
}

const each = (change) => (rows) => rows.map((row, at) => ({ ...row, ...change(row, at) }));

function updatedOnThursday(rows) {
  const began = {};
  return each(({ SessionGuid, CreatedTime, UserAgent }) => ({
    UserAgent:
      (began[SessionGuid] ??= CreatedTime) < '2026-11-12'
        ? UserAgent
        : (UserAgent?.replaceAll('141', '142') ?? null),
  }))(rows);
}

function renamedAtEachStart(rows) {
  const starts = {};
  return each(({ MachineName, Method }) => {
    if (Method === 'Application_Start') starts[MachineName] = (starts[MachineName] ?? 0) + 1;
    return { MachineName: `${starts[MachineName] ?? 0}-${MachineName}` };
  })(rows);
}

it.each([
  ['browsers update themselves', 'ordinary', updatedOnThursday],
  [
    'addresses change daily',
    'ordinary',
    each((row) => ({ UserHostAddress: `${row.CreatedTime.slice(8, 10)}${row.UserHostAddress}` })),
  ],
  [
    'requests come through several proxies',
    'two-nodes',
    each((_, at) => ({ UserHostAddress: `10.0.0.${at % 3}` })),
  ],
  ['nodes take a new name at each start', 'two-nodes', renamedAtEachStart],
])('explains the losses where %s', async (_, name, rewrite) => {
  const { right, wrong } = await lived(name, rewrite);
  expect(right).toBeGreaterThan(0.97);
  expect(wrong).toBeLessThan(0.01);
});

it('dates the restarts whose first request was not logged', async () => {
  const unlogged = (rows) => rows.filter(({ Method }) => Method !== 'Application_Start');
  const { observed, ledger, right } = await lived('ordinary', unlogged);
  const toMinute = (text) => text.replace('T', ' ').slice(0, 16);
  expect(ledger.between('restart', -Infinity, Infinity).map(({ time }) => toMinute(wallText(time)))).toEqual(
    observed.events.filter(({ what }) => what === 'restart').map(({ time }) => toMinute(time)),
  );
  expect(right).toBeGreaterThan(0.97);
});

it.each([
  ['two-nodes', '2026-11-11 11:00', '2026-11-12 11:00', undefined],
  ['guid-cookie', '2026-11-12 09:30', '2026-11-12 13:00', undefined],
  ['short-retention', '2026-11-11 11:00', '2026-11-12 11:00', 1440],
])(
  'sees that logging was off in %s from %s, and takes that for no other setting',
  async (name, from, until, minutes) => {
    const { ledger, right, wrong } = await lived(name, (rows) =>
      rows.filter(({ CreatedTime }) => CreatedTime < from || CreatedTime > until),
    );
    expect(ledger.holes.map((hole) => wallText(hole.from) < from && wallText(hole.until) > until)).toEqual([
      true,
    ]);
    expect(ledger.plan.amendments.retention?.minutes).toBe(minutes);
    expect(right).toBeGreaterThan(0.5);
    expect(wrong).toBeLessThan(0.01);
  },
);

it('takes no night for a hole where nothing calls at night, and logins are never logged', async () => {
  const singleSignOn = (rows) =>
    rows.filter(({ Creator, Url }) => Creator !== '0' && !Url?.includes('/api/'));
  const { ledger } = await lived('ordinary', singleSignOn);
  expect(ledger.silences.length).toBeGreaterThan(4);
  expect(ledger.holes).toEqual([]);
});

it('tells the same history from a shareable case, where browsers update themselves', async () => {
  const { backup, others } = week('ordinary');
  const tables = await tablesOf(backup);
  const { ask } = engineForTest();
  const incidents = async (inputs) => {
    await ask('open', { inputs, browse: true });
    const { rows } = await ask('incidents', { offset: 0, limit: 500 });
    return rows.map(({ time, cause, certain }) => [time, cause, certain]);
  };
  const full = await incidents([
    dumpOf({ ...tables, SysLogs: updatedOnThursday(tables.SysLogs) }),
    ...others,
  ]);
  expect(full.length).toBeGreaterThan(100);
  expect(await incidents([await share(ask)])).toEqual(full);
});

it('supposes other releases where the log names none', async () => {
  const { right, wrong } = await lived(
    'two-nodes',
    each(() => ({ AssemblyVersion: null })),
  );
  expect(right).toBeGreaterThan(0.5);
  expect(wrong).toBeLessThan(0.01);
});

it('replays only the newest requests of a log that is too long, and says so of earlier times', async () => {
  const { requests } = replayLimits;
  onTestFinished(() => Object.assign(replayLimits, { requests }));
  replayLimits.requests = 1000;
  const { backup, others, observed } = week('ordinary');
  const judged = await judge([backup, ...others]);
  const begins = wallText(ledgerOf(judged.study).first);
  expect(
    judged.study.replica.number(
      'SELECT count(*) FROM requests WHERE time >= ?',
      ledgerOf(judged.study).first,
    ),
  ).toBe(1000);
  expect(judged.study.limits().map((each) => inWords(each))).toEqual([
    expect.stringContaining('over 1,000 requests'),
  ]);
  expect(() => pleasanter.historian.timeOf(judged.study, '2026-11-10', 'last')).toThrow('log-too-long');

  const answers = askAfterEach(judged, { ...observed, lists: [] });
  const earlier = answers.filter(({ real }) => real.time < '2026-11-11');
  expect(earlier.length).toBeGreaterThan(10);
  for (const { verdict } of earlier)
    expect(inWords(verdict.summary)).toContain(`The history begins at ${begins}`);
  expect(answers.filter(({ mark }) => mark === 'wrong')).toEqual([]);
});
