// Steps shared by ready.js and prepare.js. They run before anything is installed, on any Node from 20.19.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledNode, root, say } from '../bin/runtime.js';

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function run(command, args, options = {}) {
  // Standard output is left to the command that the user asked for.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  say({
    en: 'Setup failed. See the messages above, then run the command again.',
    ja: '準備に失敗しました。上のメッセージを確認してから、もう一度実行してください。',
  });
  process.exit(status ?? 1);
}

/** Whether each direct dependency is there, in the version that the lock file names. */
export function installed() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(root, manifest)) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

export function install(...flags) {
  say({ en: 'Installing dependencies…', ja: '依存パッケージをインストールしています…' });
  const args = ['ci', '--global=false', '--include=dev', '--no-audit', '--no-fund', ...flags];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run(process.execPath, [npm, ...args]);
  // On Windows npm is a batch file, which only a shell can start.
  else run(['npm', ...args].join(' '), [], { shell: true });
}

const buildInputs = [
  'src',
  'resources',
  'electron.vite.config.ts',
  'scripts/licences.ts',
  'package.json',
  'package-lock.json',
];
const buildOutputs = ['out/main/cli.js', 'out/preload/index.cjs', 'out/renderer/index.html'];
const stamp = join(root, 'out/built-from.txt');

function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** By content, since times change with every clone and switch of branch. */
function sourceDigest() {
  const hash = createHash('sha256');
  for (const file of buildInputs.flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

export function built() {
  const complete = existsSync(stamp) && buildOutputs.every((file) => existsSync(join(root, file)));
  return complete && readFileSync(stamp, 'utf8') === sourceDigest();
}

export function build() {
  say({ en: 'Building…', ja: 'ビルドしています…' });
  const digest = sourceDigest();
  const builder = join(root, 'node_modules/electron-vite/bin/electron-vite.js');
  run(bundledNode() ?? process.execPath, [builder, 'build', '--logLevel', 'warn']);
  writeFileSync(stamp, digest);
}
