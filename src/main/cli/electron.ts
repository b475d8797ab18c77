import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { launchVariable, type Launch } from '../launch.ts';
import { packageRoot } from '../locations.ts';
import { endingSignals } from './engine.ts';

const isInstalledApp = 'electron' in process.versions;

/** Looks where the `electron` package would. Importing it would start a download if the binary is missing. */
export function findElectron(): string | undefined {
  // The installed app's command is Electron itself, running as Node.
  if (isInstalledApp) return process.execPath;
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    const pathFile = join(folder, 'path.txt');
    const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
    const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name);
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves when the window has ended. False if Electron failed, as it does with no display. */
export function runElectron(binary: string, launch: Launch): Promise<boolean> {
  // Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [launchVariable]: JSON.stringify(launch) };
  const args = [...(isInstalledApp ? [] : [packageRoot]), `--lang=${launch.language}`];
  const child = spawn(binary, args, { env, stdio: 'inherit' });
  let asked = false;
  const passOn = (signal: NodeJS.Signals) => {
    asked = true;
    // On Windows the console signals Electron itself, and `kill` would end it before it has cleaned up.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of endingSignals) process.on(signal, passOn);
  return new Promise((resolve) => {
    const finish = (outcome: unknown) => {
      for (const signal of endingSignals) process.off(signal, passOn);
      resolve(asked || outcome === 0);
    };
    child.once('error', finish).once('exit', finish);
  });
}
