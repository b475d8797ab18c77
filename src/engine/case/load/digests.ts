import Database from 'better-sqlite3';
import { digestOf, type Input } from '../../read/index.ts';
import type { SourceRecord } from '../source.ts';

/** Hashing this much takes no time that a user would notice. */
const PROMPT_BYTES = 32 << 20;

/** A file that is still to be hashed, and the positions of the sources that came from it. Never stored. */
export interface Unhashed {
  input: Input;
  sources: number[];
}

/** Hashes what can be hashed at once, and returns the rest. `origins` holds the file of each record. */
export async function hashPromptly(
  records: SourceRecord[],
  origins: (Input | undefined)[],
): Promise<Unhashed[]> {
  const files = new Map<Input, number[]>();
  origins.forEach((input, at) => {
    if (input && records[at]?.state !== 'unused' && !files.get(input)?.push(at)) files.set(input, [at]);
  });
  const later: Unhashed[] = [];
  let budget = PROMPT_BYTES;
  for (const [input, sources] of files) {
    if ((input.size ?? 0) > budget) {
      later.push({ input, sources });
      continue;
    }
    budget -= input.size ?? 0;
    setDigest(records, sources, await digestOf(input, () => undefined));
  }
  return later;
}

export function setDigest(records: SourceRecord[], sources: number[], sha256: string | null): void {
  for (const record of sources.flatMap((at) => records[at] ?? [])) record.sha256 = sha256;
}

/** For a temporary case only. */
export function storeDigest(path: string, sources: number[], sha256: string | null): void {
  const db = new Database(path, { fileMustExist: true });
  try {
    const update = db.prepare(
      "UPDATE sources SET description = json_set(description, '$.sha256', ?) WHERE id = ?",
    );
    for (const at of sources) update.run(sha256, at + 1);
  } finally {
    db.close();
  }
}
