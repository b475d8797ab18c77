import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ZodType } from 'zod';
import { userFile } from './locations.ts';

/** Replaces the file in one step, so that a crash or a second host never leaves half of it. */
export function writeUserFile(name: string, content: string | Buffer): void {
  const path = userFile(name);
  const part = `${path}.${String(process.pid)}.part`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(part, content, { mode: 0o600 });
  renameSync(part, path);
}

/** Undefined if the file is missing or damaged. */
export function readPreference<Value>(name: string, shape: ZodType<Value>): Value | undefined {
  try {
    return shape.parse(JSON.parse(readFileSync(userFile(name), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: unknown): void {
  try {
    writeUserFile(name, JSON.stringify(value));
  } catch {
    // A profile that cannot be written to must not stop a case from opening, or the window from closing.
  }
}

/** Threads take the folder from the environment, and then start without compiling the engine again. */
export function keepCompiledCode(): void {
  try {
    mkdirSync((process.env.NODE_COMPILE_CACHE ??= userFile('compiled')), { recursive: true, mode: 0o700 });
  } catch {
    // Without it they only start a little later.
  }
}
