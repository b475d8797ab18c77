import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loupe, testFolder } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { installation } from '../../../support/samples.ts';

const { inputs, secret, personal } = installation('lost-filters');
const stuck = { symptom: 'filter-stuck', user: 'r.tanaka', url: 'https://example.test/items/16/index' };
const searchWord = '請求書_2026';

describe('the notebook', () => {
  it('keeps notes, and each investigation once, through saving and reopening', async () => {
    const { ask, refused } = engineForTest();
    const path = join(testFolder(), 'kept.loupe');
    await ask('open', { inputs });
    await ask('editNotebook', { question: stuck });
    await ask('editNotebook', { question: stuck });
    await ask('editNotebook', { question: { ...stuck, suppose: { saveType: 'user' } } });
    await ask('editNotebook', { note: '電話で確認済み\n<b>' });
    expect(await refused('editNotebook', { question: { ...stuck, when: 'soon' } })).toMatchObject({
      code: 'bad-time',
    });
    const before = await ask('notebook');
    expect(before.investigations.map(({ verdict }) => verdict.outcome)).toEqual(['readable', 'absent']);
    expect(before.notes).toMatchObject([{ text: '電話で確認済み\n<b>' }]);

    await ask('save', { path });
    await ask('open', { inputs: [path] });
    expect(await ask('notebook')).toEqual(before);
  });

  it('gives a reply with names and titles, but nothing that was searched for', async () => {
    const { ask } = engineForTest();
    await ask('open', { inputs });
    expect((await ask('explain', stuck)).verdict.summary).toContain(searchWord);
    const { reply } = (await ask('explain', stuck, { audience: 'outside-with-names' })).verdict;
    expect(reply).toContain('“問い合わせ記録”');
    expect((await ask('explain', stuck, { audience: 'outside' })).verdict.reply).toContain('site ID 16');
    expect([...secret, searchWord].filter((text) => reply.includes(text))).toEqual([]);
  });
});

describe('a typed key', () => {
  it('is named as typed, but leaves a kept investigation by its alias, as do the keys not typed', async () => {
    const { ask } = engineForTest();
    await ask('open', { inputs: installation('mysql-container').inputs });
    const summaryOf = async (key) =>
      (await ask('explain', { key, user: 'k.ito' }, { audience: 'outside' })).verdict.summary;
    expect(await summaryOf('User_orderNo')).toMatch(/value User_orderNo .* by another key \(User_name-1\)/);
    expect(await summaryOf('orderNo')).toContain('value User_orderNo ');
    expect(await summaryOf('User_name-2')).not.toMatch(/orderNo/i);

    await ask('editNotebook', { question: { key: 'User_orderNo', user: 'k.ito' } });
    expect((await ask('notebook')).investigations[0].title).toBe('User_orderNo');
    const { text } = await ask('report', { format: 'md', language: 'en', withNames: true });
    expect(text).toMatch(/Verdicts on the complaints.*\n.*User_name-2/);
    expect(text).not.toMatch(/orderNo/i);
  });
});

it('offers people with their logins', async () => {
  const { ask } = engineForTest();
  await ask('open', { inputs });
  const person = { kind: 'user', value: '田中 涼', detail: 'r.tanaka' };
  expect((await ask('leads', {})).users).toContainEqual(person);
  expect(await ask('recentUsers', {})).toContainEqual(person);
  expect(await ask('suggest', { text: '@7', kinds: ['user'] })).toEqual([person]);
});

describe('explain', () => {
  const options = Object.entries(stuck).flatMap(([name, value]) => [`--${name}`, value]);

  it('prints its verdict as JSON and writes a report, with nothing personal or secret', async () => {
    const out = join(testFolder(), 'verdict.md');
    const { status, stdout, stderr } = await loupe([
      'explain',
      ...inputs,
      ...options,
      '--json',
      '--out',
      out,
    ]);
    expect(status, stderr).toBe(0);
    const { steps, verdict } = JSON.parse(stdout);
    expect(steps).toHaveLength(5);
    expect(verdict).toMatchObject({ outcome: 'readable', rules: ['misplaced-view'] });
    const report = readFileSync(out, 'utf8');
    expect(report).toContain('log out and in again');
    expect([...secret, ...personal].filter((text) => (stdout + report).includes(text))).toEqual([]);
  });

  it('asks for a symptom or a key when given neither', async () => {
    const { status, stderr } = await loupe(['explain', ...inputs, '--user', 'r.tanaka']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/Neither a symptom nor a key[^]*filter-lost/);
  });

  it('refuses each part of a question that makes no sense', async () => {
    const { ask, refused } = engineForTest();
    await ask('open', { inputs });
    const faults = {
      'unknown-symptom': { symptom: 'constructor' },
      'bad-time': { when: 'yesterday' },
      'unknown-owner': { owner: 'browser-9999' },
      'bad-supposition': { suppose: { saveType: 'sometimes' } },
    };
    for (const [code, fault] of Object.entries(faults))
      expect(await refused('explain', { ...stuck, ...fault })).toMatchObject({ code });
  });
});
