import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loupe } from '../../support/cli.ts';
import { engineForTest } from '../../support/engine.ts';
import { root } from '../../support/samples.ts';

const demo = (id) => join(root, 'resources/demos', id);

it.each([
  [
    'redis',
    { owner: 'Owner', key: 'Key' },
    { people: true, sessions: false },
    { target: 'postgresql', withRedis: true },
  ],
  [
    'aspnet',
    { owner: 'Session', key: 'Item' },
    { people: false, sessions: true },
    { target: 'sqlserver', withRedis: null },
  ],
])(
  'describes the %s demo in its own terms, and asks for more of the same',
  async (id, terms, offers, form) => {
    const { ask } = engineForTest();
    const summary = await ask('open', { inputs: [demo(id)] });
    expect(summary).toMatchObject({ terms, offers });
    expect(summary.terms.totals).toMatch(new RegExp(`^${summary.entries} \\w+ · ${summary.owners} `));
    const forms = await ask('exportForms', {});
    expect(forms.find(({ system }) => system === summary.application)).toMatchObject(form);
  },
);

it('leaves the terms, which are for display, out of a command’s JSON', async () => {
  const printed = JSON.parse((await loupe(['check', demo('aspnet'), '--json'])).stdout);
  expect(printed).toHaveProperty('findings');
  expect(printed).not.toHaveProperty('terms');
});
