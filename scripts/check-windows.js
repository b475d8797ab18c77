// Runs the built command on Windows' Node under Wine, and compares it with the same command here.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../bin/runtime.js';
import { workFolder } from './installed.js';
import { hasWine, onWindows, startWine } from './wine.js';

if (!hasWine()) {
  console.log('Skipped the check on Windows’ Node: it needs Wine, on x86-64 Linux.');
  process.exit();
}

const { folder, sample } = await workFolder();
const wine = await startWine(folder);
const startLoupe = (...args) => wine.start([wine.node, onWindows(wine.program), '--lang', 'ja', ...args]);
const here = (...args) =>
  execFileSync(process.execPath, [join(root, 'bin/session-loupe.js'), '--lang', 'ja', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });

async function loupe(expected, ...args) {
  const run = await startLoupe(...args).ended;
  assert.equal(run.status, expected, `${args.join(' ')}\n${run.stderr}`);
  return run;
}

async function checkResults() {
  const findings = await loupe(1, 'check', onWindows(sample), '--json', '--fail-on', 'error');
  assert.match(findings.stdout, /^[ -~\n]+$/);
  assert.deepEqual(JSON.parse(findings.stdout), JSON.parse(here('check', sample, '--json')));
  const entries = await loupe(0, 'entries', `${basename(sample)}\\*.DUMP`, '--json', '--reveal');
  const dumps = readdirSync(sample).filter((name) => name.endsWith('.dump'));
  assert.equal(entries.stdout, here('entries', join(sample, dumps[0]), '--json', '--reveal'));
}

async function checkSaving() {
  await loupe(0, 'import', onWindows(sample), '--out', '案件[1].loupe');
  await loupe(0, 'import', '案件[1].loupe', '--out', '案件[1].LOUPE', '--force');
  await loupe(0, 'report', '案件[1].loupe', '--out', 'self.loupe');
  const { stderr } = await loupe(2, 'report', 'self.loupe', '--out', 'SELF.loupe', '--force');
  assert.match(stderr, /\[not-replaceable]/);
}

async function checkServeAndInterrupt() {
  const { child, output, ended } = startLoupe('serve', '--no-open', onWindows(sample));
  while (!output().stdout.endsWith('\n') && child.exitCode === null && !child.killed) await sleep(200);
  assert.match(await (await fetch(output().stdout.trim())).text(), /<!doctype html>/i);
  // Wine turns this into Ctrl+C.
  child.kill('SIGINT');
  assert.equal((await ended).status, 130);
}

async function checkBatchFile() {
  const { status, stderr } = await wine.start(['cmd', '/c', onWindows(wine.batchFile), 'check', 'absent'])
    .ended;
  assert.equal(status, 2);
  assert.match(stderr, /\[missing-file]/);
}

try {
  await checkResults();
  await checkSaving();
  await checkServeAndInterrupt();
  await checkBatchFile();
  const { stdout } = await wine.start([wine.node, '--version']).ended;
  console.log(`The command works on Windows’ Node ${stdout.trim()} under Wine`);
} finally {
  wine.stop();
}
