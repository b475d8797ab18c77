import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { removeFolder } from './dumps.ts';
import { root } from './samples.ts';
import { LentThread } from './threads/lent-thread.ts';

export const program = join(
  root,
  process.env.LOUPE_FROM_SOURCE ? 'src/main/cli/main.ts' : 'bin/session-loupe.js',
);

/** Windows takes no locale from the environment. */
const inEnglish = (args) =>
  Intl.DateTimeFormat().resolvedOptions().locale.startsWith('en') ? args : ['--lang', 'en', ...args];

/** Starts the command, in English unless told otherwise. `ended` gives `{status, signal, stdout, stderr}`. */
export function startLoupe(args, { env = {}, cwd = root } = {}) {
  const child = spawn(process.execPath, [program, ...inEnglish(args)], {
    cwd,
    env: { ...process.env, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  // The command may refuse before it has read all of its input.
  child.stdin.on('error', () => undefined);
  return { child, ended: once(child, 'close').then(([status, signal]) => ({ status, signal, ...output })) };
}

/** Runs the command in a thread that is kept warm, and so without a process of its own. */
async function runInThread(args, cwd) {
  const file = process.env.LOUPE_FROM_SOURCE ? program : join(root, 'out/main/cli.js');
  process.chdir(cwd);
  const thread = new LentThread(file, { command: { args: inEnglish(args), env: { ...process.env } } });
  const output = { stdout: '', stderr: '' };
  thread.on('message', ({ name, text }) => (output[name] += text));
  const [status] = await once(thread, 'exit').finally(() => process.chdir(root));
  return { status, signal: null, ...output };
}

/** One at a time, since each that ran beside another would need cold threads. */
function runInTurn(args, cwd) {
  const run = globalThis.lastCommand.then(() => runInThread(args, cwd));
  globalThis.lastCommand = run.catch(() => undefined);
  return run;
}

/** Runs the command to its end. Given `env` or standard `input`, it is a real process. */
export function loupe(args, { input, env, cwd = root } = {}) {
  if (!env && input === undefined && !args.includes('-')) return runInTurn(args, cwd);
  const { child, ended } = startLoupe(args, { env, cwd });
  child.stdin.end(input);
  return ended;
}

/** Starts the browser host. The caller must `stop` it. */
export async function serve(args = [], options = {}) {
  const { child, ended } = startLoupe(['serve', '--no-open', ...args], options);
  const [url] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  return {
    url,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** Standard error without the lines of progress, which a command prints or not by the speed of the machine. */
export const remarksIn = (stderr) =>
  stderr.replace(/^(Reading|Indexing|Checking|Replaying the log|Saving)….*\n/gm, '');

export const parseLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder that is removed when the running test ends. */
export function testFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-test-'));
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** The environment that makes the command keep its scratch folder in `folder`. */
export const tempIn = (folder) => ({ TMPDIR: folder, TEMP: folder, TMP: folder });
