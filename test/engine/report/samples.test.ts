import { describe, expect, test } from 'vitest';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { everyOutput, openWithNotebook, share } from '../../support/reports.ts';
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
    views: (await outside('records', { filter: { keyKind: 'view' }, after: 0 })).records.map(({ summary }) => summary),
  };
}

describe.each(installations)('%s', (name) => {
  const { inputs, secret, personal } = installation(name);

  test('nothing private leaves in any format, and with names no secret does', async () => {
    const { ask } = engineForTest();
    await openWithNotebook(ask, inputs, []);
    for (const withNames of [false, true]) {
      const outputs = await everyOutput(ask, { withNames });
      for (const [file, content] of Object.entries(outputs))
        expect(leaksIn(content, withNames ? secret : [...secret, ...personal]), file).toEqual([]);
      expect(leaksIn(outputs.loupe, ['h.sato']).length > 0).toBe(withNames);
    }
  });

  test('its shareable case has the same findings, evidence, aliases and counts', async () => {
    const { ask } = engineForTest();
    await ask('open', { inputs });
    const original = await account(ask);
    const { notices } = await ask('open', { inputs: [await share(ask)] });
    expect(notices).toEqual([expect.stringContaining('redacted')]);
    expect(await account(ask)).toEqual(original);
  });
});
