import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startEngine } from '../src/engine/api/client.ts';
import { heading, row, seconds } from './measure.ts';
import { busyUser, writeOffice } from './office.ts';
import { asking, measure } from './window.ts';

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '3000000' }, 'no-parameters': { type: 'boolean' } },
});
const folder = mkdtempSync(join(tmpdir(), 'loupe-bench-'));
const engine = startEngine({ demos: '', known: join(folder, 'known') });
const ask = asking(engine);

const question = (symptom, user, n) => ({
  ...{ symptom, user, site: 1 + user + (n % 4) },
  ...(n % 2 === 1 && { when: `2026-08-${10 + n} 14:0${n % 10}` }),
});
const calls = {
  'Verdict: a lost filter of the busiest person': (n) => ['explain', question('filter-lost', busyUser, n)],
  'Verdict: their login': (n) => ['explain', question('logged-out', busyUser, n)],
  'Their other incidents': (n) => ['alternatives', question('filter-lost', busyUser, n)],
  'Their timeline': () => ['timeline', { user: busyUser }],
  'Incidents of a span': (n) => ['incidentGroups', { from: `2026-07-${10 + n}`, until: `2026-08-${10 + n}` }],
  'Activity by hour': () => ['activity', {}],
  'Verdict: anyone else': (n) => ['explain', question('filter-lost', n + 2, n)],
};

try {
  const input = join(folder, 'office.sql');
  await writeOffice(input, Number(values.rows));
  const parameters = join(folder, 'Session.json');
  writeFileSync(parameters, JSON.stringify({ RetentionPeriod: 1440, UseKeyValueStore: false }));
  const inputs = values['no-parameters'] ? [input] : [input, parameters];
  heading('Step', 'Time', 'Memory');
  const steps = {
    Open: ['open', { inputs, browse: true }],
    'Replay the last ten days': ['replayLog', { reach: 'recent' }],
    'Replay the whole log': ['replayLog', { reach: 'whole' }],
    'Group its incidents': ['incidentGroups', {}],
  };
  for (const [label, call] of Object.entries(steps)) {
    const time = await seconds(() => ask(...call));
    row(label, `${time.toFixed(1)} s`, `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
  }
  heading('Window call', 'Median', '95th percentile');
  for (const [label, callOf] of Object.entries(calls)) await measure(label, (n) => ask(...callOf(n)));
} finally {
  await engine.stop();
  rmSync(folder, { recursive: true, force: true });
}
