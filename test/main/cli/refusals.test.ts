import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines, remarksIn, startLoupe, tempIn, testFolder } from '../../support/cli.ts';
import { dumpOf, fileOf, manyRows } from './dumps.ts';

function expectRefusal({ status, stderr }, mention) {
  expect(status).toBe(2);
  expect(stderr).toMatch(/Error \[[\w-]+\]\n[^]*Cause +\S[^]*Way out +\S/);
  expect(stderr).toContain(mention);
  expect(stderr).not.toMatch(/\n +at |\[unexpected\]/);
}

describe('usage', () => {
  test.each([
    [['check'], '<input>'],
    [['check', 'a', '--reveal'], '--reveal'],
    [['check', 'a', '--jsno'], '--json'],
    [['check', 'a', '--fail-on', 'info'], 'info'],
    [['check', 'a', '--set', 'nothing'], 'nothing'],
    [['check', 'a', '--lang', 'fr'], 'fr'],
    [['entries', 'a', '--key'], '--key'],
    [['check', 'a', '--fail-on', "it's"], "it's"],
    [['check', 'a', '--json=1'], '--json takes no value'],
    [['entries', 'a', '--sessions', '--search', 'x'], '--search <text> cannot be used together'],
    [['explain', 'a', '--symptom', 'slow', '--key', 'View'], '--key <key> cannot be used together'],
    [['import', 'a'], '--out'],
    [['peek', 'a', 'b'], 'too many'],
    [['serve', '--port', '70000'], '70000'],
    [['chekc', 'a'], 'chekc'],
  ])('%j is refused', async (args, mention) => {
    expectRefusal(await loupe(args), mention);
  });

  test('help and errors are in the language asked for', async () => {
    expect(await loupe(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Commands:'),
    });
    expect((await loupe(['check', '--help', '--lang=ja'])).stdout).toContain('共通オプション:');
    expect((await loupe(['--lang', 'ja', 'check'])).stderr).toContain('指定されていません');
  });

  test.skipIf(process.platform === 'win32')("the language defaults to the system's", async () => {
    expect((await loupe(['--help'], { env: { LC_ALL: 'ja_JP.UTF-8' } })).stdout).toContain('使い方:');
  });

  test('--version prints the version alone', async () => {
    expect(await loupe(['--version'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^[\d.]+\n$/),
    });
  });
});

describe('bad input', () => {
  test.each([
    ['an empty file', () => fileOf('')],
    ['an unrelated file', () => fileOf('Dear support,\nplease find the backup attached.\n')],
    ['a dump without Sessions', () => fileOf(dumpOf(manyRows(1)).replace('"Sessions"', '"Orders"'))],
    ['a missing file', () => join(testFolder(), 'backup.sql')],
  ])('%s is refused, and nothing is saved', async (_, input) => {
    const out = join(testFolder(), 'case.loupe');
    const result = await loupe(['import', input(), '--out', out, '--json']);
    expectRefusal(result, 'backup.sql');
    expect(result.stdout).toBe('');
    expect(existsSync(out)).toBe(false);
  });

  test('an unrelated file beside a good one gives the results and a refusal', async () => {
    const result = await loupe([
      'entries',
      fileOf(dumpOf(manyRows(2))),
      fileOf('Hello\n', 'mail.txt'),
      '--json',
    ]);
    expectRefusal(result, 'mail.txt');
    expect(parseLines(result.stdout)).toHaveLength(2);
  });

  test('a cut dump is saved as a partial case, which reopens normally', async () => {
    const dump = dumpOf(manyRows(10));
    const out = join(testFolder(), 'case.loupe');
    const imported = await loupe(['import', fileOf(dump.slice(0, dump.indexOf('items/8'))), '--out', out]);
    expectRefusal(imported, 'backup.sql');
    expect(imported.stderr).toMatch(/Place[^]*partial/);

    const reopened = await loupe(['entries', out, '--json']);
    expect(reopened).toMatchObject({ status: 0, stderr: expect.stringContaining('partial') });
    expect(parseLines(reopened.stdout)).toHaveLength(7);
  });
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s while waiting for input leaves no scratch folder',
  async (signal) => {
    const temp = testFolder();
    const { child, ended } = startLoupe(['check', '-'], { env: tempIn(temp) });
    child.stdin.write(dumpOf(manyRows(2000)).slice(0, -200));
    await expect
      .poll(() => readdirSync(temp, { recursive: true }).length, { timeout: 30_000 })
      .toBeGreaterThan(0);
    child.kill(signal);
    const end = await ended;
    expect([end.signal, end.stdout, remarksIn(end.stderr)]).toEqual([signal, '', '']);
    expect(readdirSync(temp)).toEqual([]);
  },
);
