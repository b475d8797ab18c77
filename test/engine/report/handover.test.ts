import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { reportOf, share } from '../../support/reports.ts';
import { installation } from '../../support/samples.ts';

it('reassures a healthy customer, by the names of the checks that passed', async () => {
  const { ask } = engineForTest();
  await ask('open', { inputs: installation('healthy').inputs });
  expect((await ask('findings')).findings.map(({ rule }) => rule)).toContain('exposed-secrets');
  const text = await reportOf(ask, 'md', {
    language: 'ja',
    cover: { addressee: '株式会社山田商事', ticket: ' ' },
  });
  expect(text).toMatch(
    /株式会社山田商事 御中[^]*問題は見つかりませんでした[^]*## 問題がなかった項目[^]*duplicate-key/,
  );
  expect(text).not.toMatch(/exposed-secrets|受付番号|出どころ|「「|」」/);
});

it('says who does what, the urgent first', async () => {
  const { ask } = engineForTest();
  await ask('open', { inputs: installation('bad-day').inputs });
  await ask('editNotebook', { question: { key: 'syncCursor', user: 'n.ono' } });
  const { actions } = JSON.parse(await reportOf(ask, 'json', { withNames: true }));
  expect(actions[0]).toMatchObject({ priority: 'now', who: expect.stringContaining('小野') });
  expect(actions).toContainEqual(
    expect.objectContaining({
      priority: 'now',
      who: 'Support',
      what: expect.stringContaining('duplicate-key.sql'),
    }),
  );
  expect(actions.map(({ what }) => what).join()).not.toContain('as designed');
});

it.each([
  ['redis', /UseKeyValueStore|sessions in the database/, /Locks that do not lock.*\| Now/],
  ['bad-day', /delete only/, /Duplicate key.*A table shows an error page.*\| Now/],
  ['bad-day', /\| Upgrade/, /A filter or sort order disappears.*The restart.*\| Soon/],
])('lists a change once, for all its reasons and at the most urgent: %s, %s', async (name, change, row) => {
  const { ask } = engineForTest();
  const { inputs, expected } = installation(name);
  await ask('open', { inputs });
  for (const { ask: question } of expected.tickets) await ask('editNotebook', { question });
  const [, table] = /## Who does what([^]*?)\n## /.exec(await reportOf(ask, 'md'));
  expect(table.split('\n').filter((line) => change.test(line))).toEqual([expect.stringMatching(row)]);
});

it('hands a colleague the kept investigations and the notes, with nothing private in them', async () => {
  const { ask, refused } = engineForTest();
  const { inputs, expected, secret, personal } = installation('bad-day');
  await ask('open', { inputs });
  for (const { ask: question } of expected.tickets) await ask('editNotebook', { question });
  await ask('editNotebook', { question: { key: 'User_neverStored', user: 'n.ono' } });
  await ask('editNotebook', { note: '伊藤さんから k.ito@example.co.jp で再連絡' });
  const before = await ask('notebook');
  expect(Math.abs(Date.parse(before.notes[0].written) - Date.now())).toBeLessThan(600_000);

  const path = await share(ask);
  expect(
    leaksIn(readFileSync(path), [...secret, ...personal, '伊藤', 'example.co.jp', 'neverStored']),
  ).toEqual([]);
  await ask('share', { path, replace: true });

  const colleague = engineForTest();
  await colleague.ask('open', { inputs: [path] });
  const { investigations, notes } = await colleague.ask('notebook');
  expect(investigations.map(({ verdict }) => verdict.outcome)).toEqual(
    expected.tickets.map(({ outcome }) => outcome),
  );
  expect(notes).toMatchObject([
    { text: expect.stringContaining('User_name-') },
    { text: expect.stringMatching(/さんから mail-\w+ で再連絡/), written: before.notes[0].written },
  ]);

  await colleague.ask('editNotebook', { note: 'Mine' });
  await colleague.ask('save', { path, replace: true });
  expect(await refused('share', { path, replace: true })).toMatchObject({ code: 'not-replaceable' });
});

it.each(['pleasanter', 'aspnet'])('offers a customer of %s to send a shareable case', async (system) => {
  const { ask } = engineForTest();
  const message = async (more) =>
    (await ask('collect', { system, targets: ['sqlserver'], platforms: ['windows'], ...more })).message.join(
      '\n',
    );
  expect(await message()).toMatch(/zip the folder[^]*no personal data[^]*portable/);
  const route = await message({ shareable: true });
  expect(route).toMatch(/do not send the folder[^]*Save shareable case[^]*privacy officer[^]*Kept:/);
  expect(route).not.toContain('zip the folder');
});
