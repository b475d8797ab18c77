import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loupe, parseLines } from '../../support/cli.ts';
import { samples } from '../../support/samples.ts';

const inputs = ['pleasanter.dump', 'Parameters'].map((file) => join(samples, 'weeks/short-retention', file));

it('prints a line for each live login, with no name or address', async () => {
  const rows = parseLines((await loupe(['logins', ...inputs, '--json', '--user', 'j.ishii'])).stdout);
  const time = expect.stringMatching(/^2026-11-16T\d\d:\d\d:\d\d\.\d{3}$/);
  expect(rows).toMatchObject([
    {
      ...{ userId: 13, user: 'user-13', login: 'user-13', since: time, lastRequest: time, expires: time },
      ...{ address: expect.stringMatching(/^address-/), certain: true },
    },
  ]);
});

it('writes the script that ends a person’s sessions, and needs to be told what to script', async () => {
  const { stdout } = await loupe(['remedy', ...inputs, '--end-sessions', 'j.ishii', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ rule: 'end-sessions', store: 'rdb', holdsSecrets: true });
  expect((await loupe(['remedy', ...inputs])).stderr).toContain('--rule or --end-sessions');
});
