import { homedir } from 'node:os';
import { join } from 'node:path';
import type { EngineOptions } from '../engine/api/client.ts';

/**
 * This file lies two folders down both in the source (src/main) and in the build (out/main). The installed
 * app is an archive, app.asar, with what threads read in app.asar.unpacked; its command runs from the latter.
 */
export const packageRoot = join(import.meta.dirname, '../..').replace(/(?<=app\.asar)\.unpacked$/, '');
const unpackedRoot = packageRoot.replace(/app\.asar$/, '$&.unpacked');

const demosFolder = join(unpackedRoot, 'resources/demos');
export const rendererFolder = join(packageRoot, 'out/renderer');
export const preloadScript = join(packageRoot, 'out/preload/index.cjs');
export const windowIcon = join(packageRoot, 'resources/icon.png');

function applicationData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support');
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData/Roaming');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** In the folder that Electron calls `userData`, which the browser host shares. */
export const userFile = (name: string): string => join(applicationData(), 'Session Loupe', name);

export const engineFolders = (): EngineOptions => ({ demos: demosFolder, known: userFile('known-cases') });
