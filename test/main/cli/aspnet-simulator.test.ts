import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { partitionOf } from '../../../src/engine/aspnet/partition.ts';
import { loupe, parseLines, remarksIn, testFolder } from '../../support/cli.ts';
import { fileOf } from '../../support/dumps.ts';
import { installation, root } from '../../support/samples.ts';

const sample = (name) => join(root, 'test/samples/aspnet', name);
const expected = JSON.parse(readFileSync(sample('expected.json'), 'utf8'));
const tables = sample('ASPState.sql');
const change = ['--from', '2', '--to', '3'];

/** With `script` in the place of `-`. */
const run = (args, script) => loupe(args.map((arg) => (arg === '-' ? fileOf('script.json', script) : arg)));

async function json(args, script) {
  const { status, stdout, stderr } = await run([...args, '--json'], script);
  expect([status, remarksIn(stderr)]).toEqual([0, '']);
  return JSON.parse(stdout);
}

async function refusal(args, script) {
  const { status, stderr } = await run(args, script);
  expect(status).toBe(2);
  return stderr;
}

describe('replay of an ASP.NET script', () => {
  const writers = JSON.stringify({
    application: 'aspnet',
    mode: 'SQLServer',
    steps: [
      { op: 'session', items: { n: 1 } },
      { op: 'request', page: 'a.ashx', count: 3 },
    ],
  });

  it('gives the waterfall, and what ReadOnly would save', async () => {
    const { requests, whatIf, store } = await json(['replay', '-', '--read-only', 'a.ashx'], writers);
    expect(requests.map(({ endMs }) => endMs)).toEqual([102, 602, 1102]);
    expect(whatIf.saved).toMatchObject({ elapsedMs: 1001, waitedMs: 1500, roundTrips: 6 });
    expect(store.sessions).toMatchObject([{ id: 'id-1', items: [{ key: 'n', value: '1' }] }]);
    const { stdout } = await loupe(['replay', '-', '--backend', 'redis', '--lang', 'ja'], { input: writers });
    expect(stdout).toMatch(/Redis プロバイダ [^]*\|\.{36}#{4}\| +1,102/);
  });

  it("starts from the case's session, and shows its id, names and values only with --reveal", async () => {
    const lines = async (...options) =>
      parseLines((await loupe(['entries', tables, '--json', ...options])).stdout);
    const [masked, revealed] = await Promise.all([lines(), lines('--reveal')]);
    const at = revealed.findIndex(({ type, value }) => /Cart/.test(type) && value.$type);
    const [{ owner, key }, real] = [masked[at], revealed[at]];
    const input = JSON.stringify({
      steps: [
        { op: 'session', from: owner },
        { op: 'request', read: [key] },
      ],
    });
    const args = ['replay', '-', tables, '--explain', '--flatten', key];
    const [hidden, shown] = await Promise.all([json(args, input), json([...args, '--reveal'], input)]);
    expect([hidden.results[1].dirty, hidden.whatIf.results[1].dirty]).toEqual([true, false]);
    for (const text of [real.owner, `"${real.key}"`, real.type, '$type']) {
      expect(JSON.stringify(hidden)).not.toContain(text);
      expect(JSON.stringify(shown)).toContain(text);
    }
  });

  it("is refused with another application's case, as a log is", async () => {
    expect(await refusal(['replay', '-', ...installation('redis').inputs], writers)).toContain(
      'It is for ASP.NET',
    );
    expect(await refusal(['replay', '-', tables], '1.0 [0 lua] "PING"\n')).toContain('only for Pleasanter');
  });
});

describe('partitions', () => {
  it("sends an id where the framework's own hash does", async () => {
    const hashes = expected.stringHashes.filter(({ text }) => /^[a-z0-5]{24}$/.test(text));
    expect(hashes.length).toBeGreaterThan(0);
    const { ids } = await json([
      'partitions',
      '--from',
      '4',
      '--to',
      '7',
      ...hashes.flatMap(({ text }) => ['--id', text]),
    ]);
    const stores = (hash) => ({ from: Math.abs(hash) % 4, to: Math.abs(hash) % 7 });
    expect(ids).toEqual(
      hashes.map(({ text, x86, x64 }) => ({ id: text, x86: stores(x86), x64: stores(x64) })),
    );
  });

  it('counts the live sessions that a change strands, and names none', async () => {
    const { sessions, nowUtc } = expected.sqlServer;
    const live = sessions.filter(({ expired }) => !expired).map(({ sessionId }) => sessionId);
    const stranded = (bitness) =>
      live.filter((id) => partitionOf(id, 2, bitness) !== partitionOf(id, 3, bitness)).length;
    const report = await json(['partitions', tables, ...change, '--at', nowUtc, '--id', 'session-1']);
    expect(report).toMatchObject({
      sessions: live.length,
      expired: sessions.length - live.length,
      stranded: { x86: stranded('x86'), x64: stranded('x64') },
      ids: [report.examples[0]],
    });
    expect(live.filter((id) => JSON.stringify(report).includes(id))).toEqual([]);
  });

  it('refuses no stores, an unknown alias and a case of Pleasanter', async () => {
    expect(await refusal(['partitions', tables, '--from', '0', '--to', '2'])).toContain('from 1 to 1,000');
    expect(await refusal(['partitions', tables, ...change, '--id', 'session-999'])).toContain('alias');
    expect(await refusal(['partitions', ...installation('redis').inputs, ...change])).toContain('Pleasanter');
  });

  it('refuses a redacted case, whose sessions can still be simulated', async () => {
    const path = join(testFolder(), 'case.loupe');
    expect((await loupe(['report', tables, '--out', path])).status).toBe(0);
    expect(await refusal(['partitions', path, ...change])).toContain('follows from its real id');
    const script =
      '{"steps": [{"op": "session", "from": "session-3"}, {"op": "request", "enumerate": true}]}';
    const [shared, original] = await Promise.all(
      [path, tables].map((input) => run(['replay', '-', input, '--json'], script)),
    );
    expect(JSON.parse(shared.stdout).totals).toEqual(JSON.parse(original.stdout).totals);
  });
});
