import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines, program, tempIn, testFolder } from '../../support/cli.ts';
import { dumpOf, dumpText } from '../../support/dumps.ts';

const sessions = { Sessions: [{ Key: 'User_note', Value: '請求書 𠮷' }] };

test('redirected JSON is ASCII, which no code page can spoil', async () => {
  const { stdout } = await loupe(['entries', dumpOf(sessions), '--json', '--reveal']);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(parseLines(stdout)).toMatchObject([{ value: '請求書 𠮷' }]);
});

describe('wildcards that the shell left', () => {
  function exports() {
    const cwd = testFolder();
    mkdirSync(join(cwd, '案件[1]'));
    writeFileSync(join(cwd, '案件[1]/a.sql'), dumpText(sessions));
    writeFileSync(join(cwd, '案件[1]/b.sql'), dumpText({ Users: [{ LoginId: 'sato' }] }));
    writeFileSync(join(cwd, '案件[1]/notes.txt'), 'Not an input');
    return { cwd };
  }

  test.each(['案件[1]/*.sql', '*/?.sql'])('%s gives the files that match', async (pattern) => {
    const { stdout } = await loupe(['check', pattern, '--json'], exports());
    expect(JSON.parse(stdout).sources.map(({ name }) => name)).toEqual(['a.sql', 'b.sql']);
  });

  test.each([
    ['check', '*/*.csv', 'missing-file'],
    ['peek', '*/*.sql', '2 match'],
  ])('%s %s is refused', async (command, pattern, why) => {
    const refused = await loupe([command, pattern], exports());
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  });
});

test('an unusable temporary folder is named as the cause', async () => {
  const { status, stderr } = await loupe(['check', dumpOf(sessions)], {
    env: tempIn(join(testFolder(), 'gone')),
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(/\[no-temporary-folder][^]*ENOENT[^]*(TMPDIR|TEMP)/);
});

test('a refusal that has no console to go to is left for the batch file to show', () => {
  const prefix = join(testFolder(), 'relay');
  const { status } = spawnSync(process.execPath, [program, 'check', 'absent.sql', '--lang', 'ja'], {
    env: { ...process.env, LOUPE_RELAY: prefix },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  expect(status).toBe(2);
  expect(readFileSync(`${prefix}.stderr`, 'utf16le')).toMatch(/^\ufeffエラー \[missing-file]\r\n/);
});
