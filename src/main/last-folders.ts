import { dirname } from 'node:path';
import { z } from 'zod';
import { readPreference, writePreference } from './user-files.ts';

const file = 'last-folders.json';
const shape = z.object({ open: z.string().optional(), save: z.string().optional() });

type Purpose = keyof z.infer<typeof shape>;

/** Where a dialog starts. Given no folder, Electron's start in Downloads every time. */
export const lastFolder = (purpose: Purpose): string | undefined => readPreference(file, shape)?.[purpose];

export function rememberFolderOf(purpose: Purpose, chosen: string | undefined): void {
  if (chosen) writePreference(file, { ...readPreference(file, shape), [purpose]: dirname(chosen) });
}

export function forgetLastFolders(): void {
  writePreference(file, {});
}
