import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rules } from '../../../../src/engine/pleasanter/rules/index.ts';
import { inWords, judge } from '../../../support/case.ts';
import { installation, installations, root } from '../../../support/samples.ts';

const errors = ['duplicate-key', 'unreadable-user-area', 'split-key', 'ineffective-lock', 'bad-retention'];
const notes = ['held-lock', 'stale-lock', 'lingering-message', 'user-switch', 'orphaned-user-data'];
const severityOf = (rule) => (errors.includes(rule) ? 'error' : notes.includes(rule) ? 'info' : 'warning');

it('lists each rule once, under the name of its file', () => {
  const files = readdirSync(join(root, 'src/engine/pleasanter/rules'));
  expect(rules.map(({ id }) => `${id}.ts`).sort()).toEqual(
    files.filter((name) => name.endsWith('.ts') && name !== 'index.ts').sort(),
  );
});

describe.each(installations)('the installation %s', (name) => {
  const { inputs, expected, secret, personal } = installation(name);

  it('has the recorded faults, and no other warning or error', async () => {
    const { findings, notChecked } = await judge(inputs);
    const reported = findings.filter(
      ({ rule, severity }) => severity !== 'info' || expected.findings.includes(rule),
    );
    expect(reported.map(({ rule, severity }) => `${rule} ${severity}`).sort()).toEqual(
      expected.findings.map((rule) => `${rule} ${severityOf(rule)}`).sort(),
    );
    expect(notChecked).toEqual([]);
  });

  it('is described without private strings, and alike in any order of inputs', async () => {
    const words = async (paths) => {
      const { findings } = inWords((await judge(paths)).judgement, 'ja', 'outside');
      return findings
        .flatMap(({ title, evidence }) => [title, ...evidence.map(({ summary }) => summary)])
        .join('\n');
    };
    const text = await words(inputs);
    expect([...secret, ...personal].filter((each) => text.includes(each))).toEqual([]);
    expect(await words([...inputs].reverse())).toBe(text);
  });
});
