import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Refusal } from '../model/refusal.ts';
import type { Chunks } from './bytes/window.ts';

/** Private copies of what can be read only out of order. The folder is made when the first is needed. */
export class Spool {
  readonly #parent: string;
  #folder: string | undefined;
  #files = 0;

  constructor(parent = tmpdir()) {
    this.#parent = parent;
  }

  /** `failure` tells why the copy ended early, if it did. With a `suffix` it is named after the copy before it. */
  async copy(chunks: Chunks, suffix = ''): Promise<{ path: string; failure: Refusal | undefined }> {
    this.#folder ??= await mkdtemp(join(this.#parent, 'spool-'));
    const path = join(this.#folder, String(suffix ? this.#files : ++this.#files) + suffix);
    const file = await open(path, 'wx', 0o600);
    try {
      for (;;) {
        const next = await chunks.next();
        if (next.done) return { path, failure: next.value };
        await file.writeFile(next.value);
      }
    } finally {
      await file.close();
    }
  }

  async remove(): Promise<void> {
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
