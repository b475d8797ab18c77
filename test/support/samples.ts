import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');
export const samples = join(root, 'test/samples/pleasanter');

/** Third-party files, which may not be kept in this repository. */
export const publicSamples = process.env.LOUPE_PUBLIC_SAMPLES ?? join(root, '../shared/samples/public');

export const installations = readdirSync(samples).filter((name) =>
  existsSync(join(samples, name, 'expected.json')),
);

export function installation(name) {
  const read = (file) => readFileSync(join(samples, name, file), 'utf8');
  const expected = JSON.parse(read('expected.json'));
  return {
    expected,
    inputs: expected.inputs.map((input) => join(samples, name, input)),
    entries: read('entries.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    ...JSON.parse(read('private.json')),
  };
}
