import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { aspnetFindingsPage, aspnetPage } from '../../../../scripts/findings-page.js';
import { rules } from '../../../../src/engine/aspnet/rules/index.ts';
import { fileOf, inWords, judge, studyOf } from '../../../support/case.ts';
import { loupe } from '../../../support/cli.ts';
import { root } from '../../../support/samples.ts';

const samples = join(root, 'test/samples/aspnet');
const { audit, sqlServer } = JSON.parse(readFileSync(join(samples, 'expected.json'), 'utf8'));

it.each(audit.sites)(
  'check finds exactly what is expected in $folder',
  async ({ folder, access, findings }) => {
    const result = JSON.parse((await loupe(['check', join(samples, folder), '--json'])).stdout);
    const found = result.findings
      .filter(({ checklist }) => audit.rulesCovered.includes(checklist))
      .flatMap(({ checklist, evidence }) => evidence.map(({ file = null }) => `${checklist} ${file}`));
    expect(new Set(found)).toEqual(new Set(findings.map(({ rule, file }) => `${rule} ${file}`)));
    expect(Object.fromEntries(result.files.map((each) => [each.file, each.access]))).toEqual(access);
    for (const { file, line, correction } of result.findings.flatMap(({ evidence }) => evidence)) {
      expect(correction).toMatch(/\w/);
      if (file) expect(line).toBeGreaterThan(0);
    }
  },
);

it('shows the place and the corrected setting in the terminal', async () => {
  const { stdout } = await loupe(['check', join(samples, 'sites/bad-sqlserver')]);
  expect(stdout).toMatch(/web\.config:5: timeout is 480 minutes\.\s+→ <sessionState timeout="20" \/>/);
});

it('keeps no password, host, login or source text in the case', async () => {
  for (const site of ['bad-sqlserver', 'bad-stateserver', 'mixed-redis']) {
    const { replica } = await studyOf([join(samples, 'sites', site)]);
    const saved = replica.db.serialize().toString('latin1');
    expect(saved).toContain('web.config');
    expect(saved).not.toMatch(/example-only|example\.com|ShopState|User ID|Cart\.Count|Shop\.Web|Mailer/i);
  }
});

it('has each number of the checklist once', () => {
  expect(rules.flatMap(({ checklist }) => checklist ?? [])).toEqual(
    Array.from({ length: 40 }, (_, n) => n + 1),
  );
});

it('keeps docs/aspnet-findings.md current: run node scripts/findings-page.js', async () => {
  expect(readFileSync(aspnetPage, 'utf8').replaceAll('\r\n', '\n')).toBe(await aspnetFindingsPage());
});

describe('rules on stored sessions', () => {
  const [header, ...rows] = readFileSync(join(samples, 'ASPStateTempSessions.csv'), 'utf8')
    .trim()
    .split(/\r?\n/);
  const rowOf = (label) => {
    const { rowId } = sqlServer.sessions.find((session) => session.label.startsWith(label));
    return rows.find((row) => row.startsWith(rowId));
  };
  const judged = (lines, settings) =>
    judge([fileOf('sessions.csv', [header, ...lines].join('\n'))], {
      capturedAt: sqlServer.nowUtc,
      ...settings,
    });
  const countOf = ({ findings }, id) => findings.find(({ rule }) => rule === id)?.count ?? 0;

  it.each([
    ['oversized-session', 'blob of 7001', 'blob of exactly 7000'],
    ['oversized-session', 'compressed: over 7000 bytes before', 'compressed: cart'],
    ['serialized-object', 'small DataTable', 'every primitive type'],
    ['dominant-item', 'shopping cart as one', 'dictionaries'],
    ['dominant-item', 'small DataTable', 'blob of 7001'],
    ['heavy-class', 'shopping cart as one', 'large DataTable'],
    ['heavy-class', 'dictionaries', 'cyclic graph'],
    ['long-timeout', 'eight-hour', 'minimal'],
    ['stale-session-lock', 'stale lock, 640', 'locked for 95'],
    ['undeleted-session', 'expired three days', 'expired 25 s'],
    ['stored-secret', 'secrets in', 'signed-in user'],
  ])('%s fires on "%s", not on "%s"', async (id, bad, good) => {
    expect(countOf(await judged([rowOf(bad)]), id)).toBeGreaterThan(0);
    expect((await judged([rowOf(good)])).passed).toContainEqual(
      expect.objectContaining({ rule: id, applicable: true }),
    );
  });

  it('finds the stale locks that the sample lists, by executionTimeout', async () => {
    const stale = sqlServer.sessions.filter(({ staleLock }) => staleLock).length;
    expect(countOf(await judged(rows), 'stale-session-lock')).toBe(stale);
    expect(countOf(await judged(rows, { executionTimeout: 90 }), 'stale-session-lock')).toBe(stale + 1);
  });

  it('finds one id under two applications, but not two ids', async () => {
    const row = rowOf('minimal');
    const elsewhere = row.replace('2014c0f1,', '0badf00d,');
    expect(countOf(await judged([row, elsewhere]), 'split-session')).toBe(1);
    expect(countOf(await judged([row, `z${elsewhere.slice(1)}`]), 'split-session')).toBe(0);
  });

  it('reports the malformed sessions, but not one that an export cut', async () => {
    expect(countOf(await judge([join(samples, 'ASPStateTempSessions-damaged.csv')]), 'damaged-session')).toBe(
      2,
    );
    expect(countOf(await judged([rowOf('minimal')]), 'damaged-session')).toBe(0);
  });

  it('caps evidence and keeps the total', async () => {
    const row = rowOf('expired three days');
    const many = Array.from({ length: 60 }, (_, n) => String(n).padStart(4, 'z') + row.slice(4));
    const finding = (await judged(many)).findings.find(({ rule }) => rule === 'undeleted-session');
    expect([finding.count, finding.evidence.length]).toEqual([60, 50]);
  });

  it('lets item and class names leave only on request, and no id', async () => {
    const { judgement } = await judged(rows);
    expect(JSON.stringify(inWords(judgement, 'ja', 'outside'))).not.toMatch(/Shop\.|SearchResult|Prefs/);
    const text = JSON.stringify(inWords(judgement, 'ja', 'outside-with-names'));
    for (const name of ['Shop.', 'SearchResult', 'Prefs']) expect(text).toContain(name);
    for (const { sessionId } of sqlServer.sessions) expect(text).not.toContain(sessionId);
  });

  it('asks a Core site for none of the files that it does not have', async () => {
    const { notChecked } = await judge([join(samples, 'CoreSessionCache.csv')]);
    expect(notChecked.filter(({ needs }) => !needs.includes('Program.cs'))).toEqual([]);
  });
});
