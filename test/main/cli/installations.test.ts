import { describe, expect, test } from 'vitest';
import { loupe, parseLines } from '../../support/cli.ts';
import { installation, installations } from '../../support/samples.ts';

const identity = ({ store, owner, key, page, field }) => JSON.stringify([store, owner, key, page, field]);
const sorted = (entries) => entries.toSorted((a, b) => (identity(a) < identity(b) ? -1 : 1));

describe.each(installations)('%s', (name) => {
  const { inputs, entries, expected } = installation(name);

  test('entries --reveal gives every value as the servers hold it', async () => {
    const { status, stdout, stderr } = await loupe(['entries', ...inputs, '--json', '--reveal']);
    expect(status, stderr).toBe(0);
    expect(sorted(parseLines(stdout))).toMatchObject(sorted(entries));
  });

  test('check reports the expected findings and no other alarm', async () => {
    const { status, stdout, stderr } = await loupe(['check', ...inputs, '--json']);
    expect(status, stderr).toBe(0);
    const { findings, sources, settings, notChecked } = JSON.parse(stdout);
    expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(expected.findings));
    const alarms = expected.findings.length > 0 ? ['error'] : ['error', 'warning'];
    const others = findings.filter(({ rule }) => !expected.findings.includes(rule));
    expect(others.filter(({ severity }) => alarms.includes(severity))).toEqual([]);
    expect(new Set(findings.map(({ rule, severity }) => rule + severity)).size).toBe(findings.length);

    for (const { read, loaded, skipped, rejected } of sources) expect(read).toBe(loaded + skipped + rejected);
    for (const { needs } of notChecked) expect(needs).toMatch(/\w/);
    expect(settings['Session.UseKeyValueStore']).toMatchObject({
      value: expected.backend === 'redis',
      origin: 'file',
    });
  });
});
