import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { CallName } from '../../engine/api/protocol.ts';
import { safePaths, underOneName } from './safe-names.ts';
import { UploadNeeds } from './upload-needs.ts';

interface Upload {
  folder: string;
  /** What the page passes to `open`. */
  path: string;
  files: string[];
  /** Whether a call has named it. Until then it may still be arriving. */
  tried: boolean;
}

/** Copies of the files that the user picked or dropped in the browser, which hides their real paths. */
export class Uploads {
  readonly #scratch: string;
  readonly #uploads = new Map<string, Upload>();
  readonly #needs = new UploadNeeds();

  constructor(scratch: string) {
    this.#scratch = scratch;
  }

  begin(names: string[]): { id: string; path: string } {
    const id = randomUUID();
    const folder = join(this.#scratch, `upload-${id}`);
    const { top, paths } = underOneName(safePaths(names));
    const path = join(folder, ...top);
    this.#uploads.set(id, { folder, path, files: paths.map((file) => join(folder, ...file)), tried: false });
    return { id, path };
  }

  /** False if no such file was announced. */
  async write(id: string, index: number, content: Readable): Promise<boolean> {
    const file = this.#uploads.get(id)?.files[index];
    if (file === undefined) return false;
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await pipeline(content, createWriteStream(file, { flags: 'wx', mode: 0o600 }));
    return true;
  }

  async discard(id: string): Promise<void> {
    const upload = this.#uploads.get(id);
    this.#uploads.delete(id);
    if (upload) await rm(upload.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Called when the engine has answered a call. Removes the copies that nothing needs any longer. */
  async settle(name: CallName, request: unknown, accepted: boolean): Promise<void> {
    if (!this.#needs.note(name, request, accepted)) return;
    for (const [id, upload] of this.#uploads) {
      if (this.#needs.includes(upload.path)) upload.tried = true;
      // A copy that Windows will not let go of yet goes with the scratch folder.
      else if (upload.tried) await this.discard(id).catch(() => undefined);
    }
  }
}
