// Installs the packed tarball (with --git: this repository's last commit) outside the checkout, and uses it.
// Start it with the Node that is to be tried, not through npm, which would put the checkout's own first.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from '../bin/runtime.js';
import { checkCommand, launchChromium, manifest, showsSample, workFolder } from './installed.js';

const { folder, sample } = await workFolder();
const env = {
  ...process.env,
  PATH: dirname(process.execPath) + delimiter + process.env.PATH,
  // Where its binary cannot be downloaded for Node 20, SQLite is compiled. Optimising it would take a minute more.
  JOBS: String(availableParallelism()),
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};
const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function pack() {
  const [{ filename, files }] = JSON.parse(npm(root, 'pack', '--json', '--pack-destination', folder));
  const needed = /^(package\.json|README[\w.]*|bin\/|out\/\w[\w-]*\/|resources\/(demos\/|icon\.png))/;
  assert.deepEqual(
    files.map(({ path }) => path).filter((path) => !needed.test(path)),
    [],
  );
  return join(folder, filename);
}

async function checkServe(command) {
  const host = spawn(command, ['serve', '--no-open', sample], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(host, 'exit');
  const browser = await launchChromium();
  try {
    const { value: url } = await createInterface(host.stdout)[Symbol.asyncIterator]().next();
    const page = await browser.newPage();
    await page.goto(url);
    await showsSample(page);
  } finally {
    host.kill();
    await Promise.all([browser.close(), ended]);
  }
}

const source = process.argv.includes('--git') ? `git+${pathToFileURL(root).href}` : pack();
writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
npm(folder, 'install', '--no-audit', '--no-fund', source);

const licences = join(folder, 'node_modules', manifest.name, 'out/third-party-licenses');
assert.match(readFileSync(join(licences, 'program.txt'), 'utf8'), /^Name: commander$/m);
assert.match(readFileSync(join(licences, 'window.txt'), 'utf8'), /^Name: svelte$/m);
const command = join(folder, 'node_modules/.bin', manifest.name);
checkCommand(command, sample, { cwd: folder, env });
await checkServe(command);
console.log(`${source} works on Node ${process.version}`);
