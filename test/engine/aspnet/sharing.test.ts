import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { idOf, instance, join as bytes, object, sessionsCsv, str } from '../../support/aspnet-blobs.ts';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { everyOutput, formats, reportOf, share } from '../../support/reports.ts';
import { installation, root } from '../../support/samples.ts';

const sample = (name) => join(root, 'test/samples/aspnet', name);
const symptoms = [
  'requests-slow',
  'session-lost',
  'changes-lost',
  'id-changes',
  'database-grows',
  'wrong-session',
];
const outside = { audience: 'outside' };

const textsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([name, inner]) =>
        ['$type', '$columns'].includes(name) ? [] : textsIn(inner),
      )
    : typeof value === 'string' && Buffer.byteLength(value) >= 12
      ? [value.slice(0, 60)]
      : [];

const cases = [
  ['ASPStateTempSessions.csv', 'ASPStateTempApplications.csv', 'sites/bad-sqlserver'],
  ['dump.rdb', 'CoreSessionCache.csv', 'sites/mixed-redis'],
];

it.each(cases)(
  'lets no id, value or password of %s out, and shares the same findings',
  async (...names) => {
    const { ask } = engineForTest();
    await ask('open', { inputs: names.map(sample) });
    const { records } = await ask('records', { filter: {}, after: 0 }, { audience: 'revealed' });
    const { sessions } = await ask('sessions', { after: 0 }, { audience: 'revealed' });
    const config = readFileSync(sample(`${names[2]}/web.config`), 'utf8');
    const passwords = Array.from(config.matchAll(/(?:password|accessKey)="?([^";,]+)/gi), ([, text]) => text);
    const values = [...new Set(records.flatMap(({ value }) => textsIn(JSON.parse(value))))];
    const ids = sessions.map(({ owner }) => owner);
    expect(Math.min(passwords.length, values.length, ids.length)).toBeGreaterThan(0);

    for (const symptom of symptoms) await ask('editNotebook', { question: { symptom, owner: ids[0] } });
    await ask('editNotebook', {
      note: `Session ${ids[1]} holds ${values.find((value) => value.length < 60)}`,
    });
    for (const [name, content] of Object.entries(await everyOutput(ask, { withNames: true })))
      expect(leaksIn(content, [...ids, ...values, ...passwords]), name).toEqual([]);
    expect(await reportOf(ask, 'md')).not.toContain('Pleasanter');

    const judged = async () => [
      await ask('findings', {}, outside),
      ...(await Promise.all(symptoms.map((symptom) => ask('explain', { symptom }, outside)))),
    ];
    const original = await judged();
    expect(original[0].findings.length).toBeGreaterThan(5);
    await ask('open', { inputs: [await share(ask)] });
    expect(await judged()).toEqual(original);
    expect(await ask('itemTree', { entry: 1, open: [] })).toBeNull();
  },
  60_000,
);

it('keeps the names that are in the code on request, and none that was built from data', async () => {
  const written = ['Cart.0.Id', 'User Name', 'カート', 'Step2', '__ControllerTempData', 'Sales2024'];
  const built = [
    'draft_sato@shop.example',
    'order_20260915',
    'tries_10.20.30.40',
    'tel 090-1234-5678',
    'grid_0f8fad5b-d9cb-469f-a165-70867728950e',
    'upload_kQzXw7LmPbRtVyNcDs',
    'of_pqmxiohzauepbenthjxjqizo',
    '/search?word=secret',
  ];
  const cart = object(instance(1, 'Shop.Basket', {}));
  const items = Object.fromEntries([...written, ...built].map((name) => [name, cart]));
  const { ask } = engineForTest();
  const named = { audience: 'outside-with-names' };
  const listed = async (reader) => (await ask('records', { filter: {}, after: 0 }, reader)).records;
  const kept = async (reader) =>
    (await listed(reader)).flatMap(({ key }) => (/^item-\d+$/.test(key) ? [] : key)).sort();
  await ask('open', { inputs: [sessionsCsv([{ items }])] });
  expect(await kept(outside)).toEqual([]);
  expect(await kept(named)).toEqual(written.toSorted());
  expect(await reportOf(ask, 'md', { withNames: true })).toMatch(/Shop\.Basket/);
  for (const [name, content] of Object.entries(await everyOutput(ask, { withNames: true })))
    expect(leaksIn(content, built), name).toEqual([]);
  for (const [name, content] of Object.entries(await everyOutput(ask)))
    expect(leaksIn(content, ['Shop.Basket', ...written]), name).toEqual([]);

  const original = await ask('findings', {}, named);
  await ask('open', { inputs: [await share(ask, { withNames: true })] });
  expect(await kept(named)).toEqual(written.toSorted());
  expect(await ask('findings', {}, named)).toEqual(original);
});

it('compares two captures item by item, and reports no value', async () => {
  const text = (value) => bytes(1, str(value));
  const earlier = sessionsCsv([
    { items: { kept: text('same-value'), cart: text('first-value'), gone: text('old-value') } },
  ]);
  const later = sessionsCsv([
    { items: { kept: text('same-value'), cart: text('second-value') } },
    { items: { fresh: text('new-value') } },
  ]);
  const { ask } = engineForTest();
  await ask('open', { inputs: [earlier] });
  expect((await ask('compareWith', { inputs: [later] })).counts).toMatchObject({
    added: 1,
    removed: 1,
    changed: 1,
    same: 1,
  });
  for (const format of formats) {
    const report = await reportOf(ask, format, { subject: { diff: {} } });
    expect(report).toContain('session-1');
    expect(
      leaksIn(report, [idOf(0), idOf(1), 'first-value', 'second-value', 'old-value', 'new-value']),
    ).toEqual([]);
  }
});

it('refuses to compare the captures of two systems, and names both', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', { inputs: [sample('dump.rdb')] });
  expect(await refused('compareWith', { inputs: installation('healthy').inputs })).toMatchObject({
    code: 'other-system',
    cause: expect.stringMatching(/ASP\.NET.*Pleasanter/),
  });
});
