import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { engineForTest } from '../../../support/engine.ts';
import { samples } from '../../../support/samples.ts';

export function week(name) {
  const path = (file) => join(samples, 'weeks', name, file);
  const read = (file) => JSON.parse(readFileSync(path(file), 'utf8'));
  const observed = read('observed.json');
  return { path, observed, inputs: observed.inputs.map(path), ...read('private.json') };
}

export async function opened(inputs, settings = {}) {
  const engine = engineForTest();
  await engine.ask('open', { inputs, settings });
  return engine;
}

export const all = { offset: 0, limit: 500 };
