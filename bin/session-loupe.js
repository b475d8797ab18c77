#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { constants } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledNode, root, say } from './runtime.js';

const program = join(root, 'out/main/cli.js');

/** better-sqlite3 13 needs Node-API 10, and crashes the process where that is missing. */
function canLoadSqlite() {
  if (Number(process.versions.napi) >= 10) return true;
  return parseInt(module.createRequire(import.meta.url)('better-sqlite3/package.json').version) < 13;
}

async function runOn(node) {
  const { spawn } = await import('node:child_process');
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // On Windows the console signals the child itself, and `kill` would end it before it has cleaned up.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

function refuse(text) {
  say(text);
  process.exitCode = 2;
}

if (!existsSync(program)) {
  refuse({
    en: 'Session Loupe has not been built yet. Run `npm run build`, or `npm start`.',
    ja: 'Session Loupe がまだビルドされていません。`npm run build` または `npm start` を実行してください。',
  });
} else if (canLoadSqlite()) {
  await import(pathToFileURL(program).href);
} else if (bundledNode() && bundledNode() !== process.execPath) {
  await runOn(bundledNode());
} else {
  refuse({
    en: `Node ${process.version} cannot load the installed SQLite library. Use Node 22.14 or later, or install Session Loupe again with this Node.`,
    ja: `Node ${process.version} では、インストール済みの SQLite ライブラリを読み込めません。Node 22.14 以降を使うか、この Node で Session Loupe をインストールし直してください。`,
  });
}
