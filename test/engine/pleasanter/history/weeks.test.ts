import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { studyOf as studyOfCase } from '../../../../src/engine/applications.ts';
import { openReplica } from '../../../../src/engine/case/file.ts';
import { ledgerOf } from '../../../../src/engine/pleasanter/history/index.ts';
import { reconcile } from '../../../../src/engine/pleasanter/history/reconcile.ts';
import { lossesIn } from '../../../../src/engine/pleasanter/investigation/incidents.ts';
import { dumpOf, judge, studyOf } from '../../../support/case.ts';
import { engineForTest } from '../../../support/engine.ts';
import { share } from '../../../support/reports.ts';
import { lossesOf, score } from './score.ts';
import { askAfterEach, easier, harder, tablesOf, week } from './weeks.ts';

const scoreOf = (study, observed, wanted) => score(observed, lossesOf(ledgerOf(study), observed), wanted);

function expectAtLeast(scores, floors) {
  for (const [name, floor] of Object.entries(floors))
    expect(scores[name], name).toBeGreaterThanOrEqual(floor);
}

/** Where no table's save type is known, each is taken to save per session. */
const onSessionTables = ({ symptom, page }) =>
  symptom !== 'filter-lost' || ['items/1', 'items/16', 'items/31'].includes(page);

describe.each([...easier, ...harder])('the week %s', (name) => {
  const { backup, others, observed } = week(name);
  const isEasy = easier.includes(name);
  let judged, tables;
  beforeAll(async () => {
    [judged, tables] = [await judge([backup, ...others]), await tablesOf(backup)];
  });

  it('has its losses found, with their causes', () => {
    const scores = scoreOf(judged.study, observed);
    expectAtLeast(scores, { finds: 0.98, certainOf: 0.9, certainAreReal: 0.98, rightCause: 0.98 });
    expect(scores.reported).toBeLessThan(1.1);
  });

  it('has the same losses and reconciliation by a ledger that keeps nothing else', () => {
    const told = (ledger) => ({
      losses: lossesIn(ledger).map((loss) => ({ ...loss, reasons: loss.reasons.map(({ time }) => time) })),
      agreement: { ...reconcile(ledger), missing: reconcile(ledger).missing.size },
    });
    const [brief, full] = [ledgerOf(judged.study.supposing({}), 'whole', 'losses'), ledgerOf(judged.study)];
    expect(told(brief)).toEqual(told(full));
    expect(brief.lives.length).toBeLessThan(full.lives.length / 2);
  });

  it('is explained when asked 90 s after a loss, or after a list that kept its filter', () => {
    const answers = askAfterEach(judged, observed).map(({ mark }) => mark);
    expect(answers.length).toBeGreaterThan(300);
    const share = (wanted) => answers.filter((mark) => mark === wanted).length / answers.length;
    // The rest ask for the days before the log, where a filter is the first that it shows.
    expect(share('right')).toBeGreaterThan(0.96);
    expect(share('wrong')).toBeLessThan(0.015);
  });

  it('reconciles with its capture', () => {
    const { explained, unexplained, missing, suggests } = reconcile(ledgerOf(judged.study));
    expect(explained / (explained + unexplained + missing.size)).toBeGreaterThan(0.95);
    expect(suggests.filter((each) => each !== 'unlogged-client')).toEqual(
      name === 'redis-outage' ? ['store-lost'] : [],
    );
    if (isEasy) expect(suggests).toEqual([]);
  });

  it('is told by SysLogs alone', async () => {
    const study = await studyOf([dumpOf({ SysLogs: tables.SysLogs })]);
    expectAtLeast(scoreOf(study, observed, onSessionTables), { finds: 0.95, rightCause: 0.9 });
  });

  it.each(['2026-11-11 10:30', '2026-11-13 15:00', '2026-11-16 09:00'])(
    'stays as sure with a log that begins at %s',
    async (start) => {
      const SysLogs = tables.SysLogs.filter(({ CreatedTime }) => CreatedTime >= start);
      const cut = await judge([dumpOf({ ...tables, SysLogs }), ...others]);
      const { study } = cut;
      const isHeld = ({ time }) => time.replace('T', ' ') >= start;
      const answers = askAfterEach(cut, {
        ...observed,
        incidents: observed.incidents.filter(isHeld),
        lists: [],
      });
      expect(answers.length).toBeGreaterThan(10);
      expect(answers.filter(({ mark }) => mark === 'wrong').length).toBeLessThanOrEqual(2);
      expectAtLeast(scoreOf(study, observed, isHeld), { certainAreReal: 0.98 });
      if (name !== 'redis-outage') expect(reconcile(ledgerOf(study)).suggests).toEqual([]);
    },
  );
});

it.each(['ja', 'en'])('finds the losses in the administration screen’s export (%s)', async (language) => {
  const { folder, observed } = week('ordinary');
  const study = await studyOf([join(folder, `export-${language}.csv.gz`)]);
  expectAtLeast(scoreOf(study, observed, onSessionTables), { finds: 0.9, rightCause: 0.9 });
  expect(lossesOf(ledgerOf(study), observed).filter(({ certain }) => certain)).toEqual([]);
});

it.each(['upgrade', 'two-nodes', 'redis-outage'])(
  'tells the same history from the shareable case of %s',
  async (name) => {
    const { backup, others, observed } = week(name);
    const { study } = await judge([backup, ...others]);
    const { ask } = engineForTest();
    await ask('open', { inputs: [backup, ...others] });
    const replica = openReplica(await share(ask));
    const told = (each) => {
      const ledger = ledgerOf(each);
      const losses = lossesOf(ledger, observed).map(({ time, userId, symptom, page, cause, certain }) => [
        time,
        userId,
        symptom,
        page,
        cause,
        certain,
      ]);
      return { losses, ...reconcile(ledger), missing: reconcile(ledger).missing.size };
    };
    expect(told(studyOfCase(replica, study.settings))).toEqual(told(study));
    replica.db.close();
  },
);

it('gives each login its own ticket, also where two people log in within seconds', async () => {
  const { backup, others } = week('redis-outage');
  const { study } = await judge([backup, ...others]);
  const ledger = ledgerOf(study);
  reconcile(ledger);
  const paired = [...ledger.logins()].filter(({ life }) => life?.entry !== undefined);
  expect(paired.length).toBeGreaterThan(10);
  for (const { life, browser } of paired)
    expect(Buffer.from(study.replica.value(life.entry), 'base64').toString()).toContain(
      study.directory.user(browser.userId).login,
    );
});
