import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  randomUUID,
} from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { openReplica } from '../case/file.ts';
import type { Settings } from '../model/setting.ts';
import type { Judged, Reopened } from './case-file.ts';
import type { SavedFile } from './saved-file.ts';

const MOST_KEPT = 32;
const [CIPHER, NONCE_BYTES, TAG_BYTES] = ['aes-256-gcm', 12, 16] as const;

/** Another build or installation may judge otherwise, and source may have changed since any earlier run. */
const program = import.meta.url.endsWith('.ts')
  ? randomUUID()
  : [import.meta.url, statSync(import.meta.filename).ctimeMs];

const nameOf = (file: SavedFile, typed: Settings) =>
  createHash('sha256')
    .update(JSON.stringify([program, file.seal, typed]))
    .digest('hex');

function keyOf(file: SavedFile, name: string): Buffer {
  const replica = openReplica(file.path);
  try {
    return createHmac('sha256', replica.about('aliasKey')).update(name).digest();
  } finally {
    replica.db.close();
  }
}

/**
 * The findings of cases that this program has saved or vetted, for as long as their files are untouched. Findings
 * hold secrets, so each record is encrypted under a key that only its case gives. Whatever goes wrong with a
 * record, its case is vetted and judged again.
 */
export class KnownCases {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  recall(file: SavedFile, typed: Settings): Reopened | undefined {
    const name = nameOf(file, typed);
    try {
      // First, since only a case that has a record may be opened on this thread.
      const record = readFileSync(join(this.#folder, name));
      const decipher = createDecipheriv(CIPHER, keyOf(file, name), record.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      }).setAuthTag(record.subarray(-TAG_BYTES));
      const text = decipher.update(record.subarray(NONCE_BYTES, -TAG_BYTES));
      return deserialize(Buffer.concat([text, decipher.final()])) as Reopened;
    } catch {
      return undefined;
    }
  }

  keep(file: SavedFile, typed: Settings, { given, settings, judgement }: Reopened): void {
    const [name, nonce] = [nameOf(file, typed), randomBytes(NONCE_BYTES)];
    try {
      const cipher = createCipheriv(CIPHER, keyOf(file, name), nonce);
      const text = cipher.update(serialize({ given, settings, judgement }));
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(
        join(this.#folder, name),
        Buffer.concat([nonce, text, cipher.final(), cipher.getAuthTag()]),
      );
      this.#forgetOldest();
    } catch {
      // A profile that cannot be written to must not stop a case from opening.
    }
  }

  /** For a case that was just written, with the settings that it was judged under. */
  keepSaved(file: SavedFile, { settings, judgement }: Judged): void {
    const given = Object.entries(settings).filter(([, { origin }]) => origin === 'given');
    this.keep(file, {}, { given: Object.fromEntries(given), settings, judgement });
  }

  #forgetOldest(): void {
    const newestFirst = readdirSync(this.#folder)
      .map((name) => join(this.#folder, name))
      .map((path) => ({ path, time: statSync(path).mtimeMs }))
      .sort((a, b) => b.time - a.time);
    for (const { path } of newestFirst.slice(MOST_KEPT)) rmSync(path);
  }
}
