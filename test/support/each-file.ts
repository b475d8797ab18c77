import { dirname } from 'node:path';
import { afterAll } from 'vitest';
import { scratchPath } from './dumps.ts';

// Vitest runs this module anew for each test file, and the others only once.
const chores = (globalThis.choresAfterFile = []);

// A command that hangs holds up no other file.
globalThis.lastCommand = Promise.resolve();

// Being set first, this hook runs last.
afterAll(() => {
  for (const chore of chores.reverse()) chore();
});

// The developer's own recent cases and settings are neither read nor changed.
const profile = { darwin: 'HOME', win32: 'APPDATA' }[process.platform] ?? 'XDG_CONFIG_HOME';
process.env[profile] = dirname(scratchPath('profile'));
