import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { applications } from '../../../../src/engine/applications.ts';
import { shapesOf } from '../../../../src/engine/case/load/shapes.ts';
import { checkLive } from '../../../../src/engine/read/live/index.ts';
import { disclose } from '../../../../src/engine/report/disclose.ts';
import { testFolder } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { entriesOf, password } from '../../../support/live-samples.ts';

/** Why the product refuses an address, in words; null if it lets us in. */
export const problemAt = (address) =>
  checkLive(address, shapesOf(...applications), () => undefined).then(
    () => null,
    (error) => {
      if (!error.problem) throw error;
      return disclose(error.problem, { language: 'en', audience: 'revealed', form: 'text' }, '');
    },
  );

/** A tour starts many threads, which is slow on a busy machine. */
export const tourLimit = { timeout: 180_000 };

/** Does all that the product can do with a connection, and gives the entries that it read. */
export async function tour(addresses, user) {
  const engine = engineForTest();
  const said = [];
  const ask = async (name, request) => {
    said.push(await engine.ask(name, request, { audience: 'revealed' }));
    return said.at(-1);
  };
  const forms = [];
  for (const text of addresses) {
    const [{ kind, fields, kept }] = await ask('connectionForms', { text });
    forms.push({ fields: { kind, ...fields }, kept });
  }
  const summary = await ask('connect', { forms });
  expect(summary.sources).toMatchObject(addresses.map(() => ({ state: 'whole', live: true, notices: [] })));
  const entries = await entriesOf(engine);

  await ask('connections');
  await ask('connectionForms');
  await ask('findings');
  await ask('usage');
  // Pleasanter's own Get would now delete this owner's ReadOnce values.
  const { owner } = entries.find(({ readOnce }) => readOnce);
  const steps = [{ op: 'context', guid: owner, userId: user, page: null }, { op: 'get' }, { op: 'abandon' }];
  await ask('simulate', { script: { steps }, fromCase: true });
  expect((await ask('explain', { symptom: 'filter-lost', user })).steps).toHaveLength(5);
  expect((await ask('report', { format: 'html', language: 'en' })).text).not.toMatch(
    /127\.0\.0\.1:\d{5}|loupe_reader/,
  );
  await ask('watch', { user });
  expect(await ask('watch', { user })).toMatchObject({
    changes: [],
    entries: expect.toSatisfy((count) => count > 0),
  });
  await ask('endWatch');
  await ask('refresh');
  expect((await ask('comparison')).counts).toMatchObject({ added: 0, removed: 0, changed: 0 });
  const path = join(testFolder(), 'live.loupe');
  await ask('save', { path });

  for (const secret of [password, encodeURIComponent(password)]) {
    expect(JSON.stringify(said)).not.toContain(secret);
    expect(readFileSync(path).includes(secret)).toBe(false);
  }
  expect(readFileSync(path).includes('loupe_reader')).toBe(false);
  return entries;
}
