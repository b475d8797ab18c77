import { join } from 'node:path';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { shapesOf } from '../../../../src/engine/case/load/shapes.ts';
import { marks } from '../../../../src/engine/pleasanter/facts.ts';
import { inWords } from '../../../support/case.ts';
import { installation } from '../../../support/samples.ts';
import { awkwardFolder, runBlock } from '../../../support/shells.ts';

export const guide = (order) => inWords(pleasanter.remedies.exportGuide(order, shapesOf(pleasanter)));

/** Runs every block as a customer would, and gives the folder that they make. */
export function exported(order, source, platform = 'linux') {
  const cwd = awkwardFolder();
  for (const { commands } of guide({ host: '127.0.0.1', platforms: [platform], ...order }).steps)
    runBlock(commands[0], cwd, { source });
  return join(cwd, 'pleasanter-export');
}

export const token = '{"Token":"planted-token","ExpiresAtUtc":"2026-10-06T02:00:00.1234567Z"}';

/** A stretch of the sample's own encrypted key that no format escapes. */
export const keyMaterial = (sample) =>
  installation(sample)
    .entries.map(({ value }) => /<value>.*?(\w{12})/.exec(value)?.[1])
    .find(Boolean);

/** Of a key or a token, only the facts can be the same as in a backup. */
export const withoutSecrets = (entry) =>
  /^(key-|OAuthToken:)/.test(entry.key)
    ? { ...entry, value: undefined, size: undefined, marks: entry.marks & ~marks.withheld }
    : entry;
