import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loupe } from '../../../support/cli.ts';
import { root } from '../../../support/samples.ts';

const [field, awkward] = ['field', 'awkward'].map((name) => join(root, 'test/samples', name));

async function printed(command, input, options) {
  const { stdout, stderr } = await loupe([command, input, ...options, '--json', '--lang', 'en']);
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout);
}

it.each(readdirSync(field))('explains the public report %s', async (name) => {
  const { args, expect: wanted } = JSON.parse(readFileSync(join(field, name, 'case.json'), 'utf8'));
  const { verdict } = await printed(args[0], join(field, name, 'input'), args.slice(1));
  expect(wanted.outcome ?? [verdict.outcome]).toContain(verdict.outcome);
  expect(wanted.outcomeNot ?? []).not.toContain(verdict.outcome);
  expect(`${verdict.summary} ${verdict.remedy}`).toMatch(new RegExp(wanted.textMatches, 'i'));
});

it('follows a filter past thousands of later requests', async () => {
  const question = ['--symptom', 'filter-lost', '--user', 'y.takahashi', '--site', '1'];
  const { verdict } = await printed('explain', join(awkward, 'busy-person'), question);
  expect(verdict.outcome).toBe('expired');
});

it.each([
  ['sessions-exported-earlier', 'exports-differ'],
  ['sessions-of-one-person', 'filtered-export'],
])('does not take the gap in %s for a deleted login', async (name, suggestion) => {
  const input = join(awkward, name);
  const { verdict, steps } = await printed('explain', input, ['--symptom', 'logged-out', '--user', 'h.sato']);
  expect(['readable', 'need-data'], verdict.summary).toContain(verdict.outcome);
  expect(steps.filter(({ decisive, basis }) => decisive && basis === 'observed')).toEqual([]);
  expect((await printed('check', input, [])).reconciliation.suggests).toContain(suggestion);
});
