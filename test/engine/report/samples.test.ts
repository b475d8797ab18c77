import { expect, test } from 'vitest';
import { fileOf } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { everyOutput } from '../../support/reports.ts';
import { installation, installations } from '../../support/samples.ts';

/** Names in a list are sorted by their text, which stand-ins do not keep. */
const inAnyOrder = (finding) => ({
  ...finding,
  evidence: finding.evidence.map((item) => ({ ...item, summary: item.summary.split(/,? /).sort() })),
});

/** All that someone outside is told of a case. */
async function account(ask) {
  const outside = (name, request) => ask(name, request, { audience: 'outside' });
  const { entries, owners, bytes, sources, settings } = (await outside('status', {})).summary;
  const { findings, notChecked } = await outside('findings', {});
  return {
    ...{ entries, owners, bytes, sources, notChecked },
    // A privileged login becomes its user's alias.
    settings: settings.filter(({ name }) => name !== 'Security.PrivilegedUsers'),
    findings: findings.filter(({ rule }) => rule !== 'exposed-secrets').map(inAnyOrder),
    usage: await outside('usage', {}),
    views: (await outside('records', { filter: { keyKind: 'view' }, after: 0 })).records.map(
      ({ summary }) => summary,
    ),
  };
}

async function verdicts(ask, questions) {
  const found = [];
  for (const question of questions.filter(({ symptom }) => symptom)) {
    const { outcome, rules, moment } = (await ask('explain', question)).verdict;
    found.push({ ...question, outcome, rules, moment });
  }
  return found;
}

test.each(installations)(
  '%s: nothing private leaves, and its shareable case is judged alike',
  async (name) => {
    const { inputs, expected, secret, personal } = installation(name);
    const questions = expected.tickets.map((ticket) => ticket.ask);
    const { ask } = engineForTest();
    await ask('open', { inputs });
    for (const question of questions) await ask('editNotebook', { question });
    const original = { account: await account(ask), verdicts: await verdicts(ask, questions) };

    const [bare, named] = [await everyOutput(ask), await everyOutput(ask, { withNames: true })];
    for (const file of Object.keys(bare)) {
      expect(leaksIn(bare[file], [...secret, ...personal]), file).toEqual([]);
      expect(leaksIn(named[file], secret), `${file} with names`).toEqual([]);
    }
    expect(leaksIn(named.loupe, ['h.sato'])).toEqual(['h.sato']);
    const { investigations } = JSON.parse(bare['en.json']);
    expect(investigations.map(({ steps }) => steps.length)).toEqual(questions.map(() => 5));

    const { notices } = await ask('open', { inputs: [fileOf('bare.loupe', bare.loupe)] });
    expect(notices).toEqual([expect.stringContaining('redacted')]);
    expect(await account(ask)).toEqual(original.account);
    await ask('open', { inputs: [fileOf('named.loupe', named.loupe)] });
    expect(await verdicts(ask, questions)).toEqual(original.verdicts);
  },
);
