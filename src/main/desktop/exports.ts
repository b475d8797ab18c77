import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { DownloadItem } from 'electron';
import { isWithin } from '../recent-cases.ts';
import type { Dialogs } from './dialogs.ts';

/** Undefined if there is nothing at this path. Some virtual drives give no real paths. */
const realPathOf = (path: string) =>
  realpath(path).catch(() => (existsSync(path) ? resolve(path) : undefined));

/**
 * Saves the texts that the page offers: reports and scripts. Chromium's own dialog would write over whatever was
 * picked, so Chromium writes to the private folder, and the shell asks where the file is to go.
 */
export class Exports {
  readonly #dialogs: Dialogs;
  readonly #scratch: string;
  readonly #inputs: () => string[];
  /** What was saved into an input folder is no input for that, and may be saved again. */
  readonly #written = new Set<string>();

  /** One at a time, so that a file is known to be ours before it is picked again. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(dialogs: Dialogs, scratch: string, inputs: () => string[]) {
    this.#dialogs = dialogs;
    this.#scratch = scratch;
    this.#inputs = inputs;
  }

  /** During `will-download`. */
  receive(item: DownloadItem): void {
    const [name, draft] = [item.getFilename(), join(this.#scratch, `export-${randomUUID()}.txt`)];
    item.setSavePath(draft);
    item.once('done', (_event, state) => {
      const finish = () => (state === 'completed' ? this.#save(name, draft) : this.#dialogs.notWritten(name));
      this.#saving = this.#saving.then(finish, finish);
    });
  }

  async #save(name: string, draft: string): Promise<void> {
    const path = await this.#askForTarget(name);
    try {
      if (path === undefined) return;
      // A remedy script holds session GUIDs.
      await writeFile(path, await readFile(draft), { mode: 0o600 });
      this.#written.add((await realPathOf(path)) ?? path);
    } catch {
      await this.#dialogs.notWritten(path ?? name);
    } finally {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }

  async #askForTarget(name: string): Promise<string | undefined> {
    const path = await this.#dialogs.exportTarget(name);
    if (path === undefined || !(await this.#isInput(path))) return path;
    await this.#dialogs.keepsInput(path);
    return this.#askForTarget(name);
  }

  async #isInput(path: string): Promise<boolean> {
    const existing = await realPathOf(path);
    if (existing === undefined || this.#written.has(existing)) return false;
    const inputs = await Promise.all(this.#inputs().map(realPathOf));
    return inputs.some((input) => input !== undefined && isWithin(input, existing));
  }
}
