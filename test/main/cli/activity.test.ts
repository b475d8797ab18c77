import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loupe, parseLines } from '../../support/cli.ts';
import { dumpOf } from '../../support/dumps.ts';
import { samples } from '../../support/samples.ts';

const backup = join(samples, 'weeks/two-nodes/pleasanter.dump');

it('prints a line of JSON for each hour', async () => {
  const hours = parseLines((await loupe(['activity', backup, '--json'])).stdout);
  expect(Object.keys(hours[0]).join()).toBe(
    'hour,requests,people,logins,forcedLogins,errors,medianMs,p95Ms,entries',
  );
  expect(hours.slice(0, 2).map(({ hour }) => hour)).toEqual([
    '2026-11-09T07:00:00.000',
    '2026-11-09T08:00:00.000',
  ]);
}, 60_000);

it('sets the events beside their hours, with servers by alias', async () => {
  const { stdout } = await loupe(['activity', backup, '--lang', 'ja']);
  expect(stdout).toMatch(/^2026-11-10 03:00 .* 03:13 host-\w+：アプリケーションが起動/m);
}, 60_000);

it('asks for the log where there is none', async () => {
  const { status, stderr } = await loupe([
    'activity',
    dumpOf({ Sessions: [{ Key: 'View' }] }),
    '--lang',
    'en',
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('SysLogs')]);
}, 60_000);
