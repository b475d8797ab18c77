import { randomUUID } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { Answer, Call, Language } from '../../engine/api/protocol.ts';
import type { Shareable } from '../../renderer/bridge/channels.ts';
import { saveCaseTo } from '../save-case.ts';

/** Saved cases on their way to the browser. Each is fetched once, and then removed. */
export class Downloads {
  readonly #call: Call;
  readonly #scratch: string;
  readonly #paths = new Map<string, string>();

  constructor(call: Call, scratch: string) {
    this.#call = call;
    this.#scratch = scratch;
  }

  async prepare(language: Language, shareable?: Shareable): Promise<Answer<string>> {
    const id = randomUUID();
    const path = join(this.#scratch, `download-${id}.loupe`);
    const answer = await saveCaseTo(this.#call, { path, passing: true }, language, shareable);
    if (!answer.ok) return answer;
    this.#paths.set(id, path);
    return { ok: true, value: id };
  }

  take(id: string): Response | undefined {
    const path = this.#paths.get(id);
    if (path === undefined) return undefined;
    this.#paths.delete(id);
    const headers = {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': 'attachment',
      'Content-Length': String(statSync(path).size),
    };
    const content = createReadStream(path).once('close', () => {
      // A copy that a virus scanner holds open goes with the scratch folder, and must not end the host.
      rm(path, { force: true }).catch(() => undefined);
    });
    return new Response(Readable.toWeb(content) as ReadableStream<Uint8Array>, { headers });
  }
}
