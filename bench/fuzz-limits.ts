// node bench/fuzz-limits.ts [WORDS]: gives the command an input past each limit, and prints what its refusal took.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { excesses } from './fuzz/excesses.ts';

const program = join(import.meta.dirname, '../bin/session-loupe.js');
const usage = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())))`;
const folder = mkdtempSync(join(tmpdir(), 'loupe-limits-'));

for (const [name, [expected, make]] of Object.entries(excesses)) {
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const input = join(folder, 'input');
  writeFileSync(input, make());
  const options = { encoding: 'utf8', timeout: 25_000, env: { ...process.env, TMPDIR: folder } } as const;
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', usage, program, 'check', input, '--lang', 'en'],
    options,
  );
  const code = /Error \[([\w-]+)\]/.exec(stderr)?.[1] ?? 'no refusal';
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^usage (.*)/m.exec(stderr)?.[1] ?? '{}');
  console.log(
    `${name}: ${code}, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU, ${maxRSS >> 10} MB`,
  );
  if (code !== expected) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
