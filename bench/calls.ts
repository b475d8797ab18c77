import { join } from 'node:path';
import { startEngine } from '../src/engine/api/client.ts';
import { sessionsDump } from './inputs.ts';
import { heading } from './measure.ts';
import { asking, measure } from './window.ts';

const list = (filter, by = 'time', offset = 0) => [
  'entries',
  { filter, sort: { by, descending: true }, offset, limit: 100 },
];

/** Each is asked with twenty different numbers, so that no answer comes from the one before. */
const calls = (entries) => ({
  Findings: () => ['findings', {}],
  'List, scrolled anywhere': (n) => list({}, 'time', Math.floor((entries * n) / 20)),
  'List, sorted anew': (n) => list({}, ['time', 'size', 'owner', 'key'][n % 4]),
  'Filter by user': (n) => list({ user: n + 1 }),
  'Filter by site': (n) => list({ site: n + 1 }),
  'Filter by key and age': (n) => list({ keyKind: 'view', minAge: n * 3_600_000 }),
  'Search, first answer': (n) => list({ search: `請求書_20${n + 10}` }),
  'One entry': (n) => ['entry', { id: 1 + Math.floor((entries * n) / 20) }],
  'Wizard: likely people and sites': (n) => ['leads', { symptom: 'filter-lost', user: n + 100 }],
  'Wizard: verdict': (n) => ['explain', { symptom: 'filter-lost', user: n + 200, site: n + 1 }],
  'Wizard: incidents': (n) => ['alternatives', { symptom: 'filter-lost', user: n + 200, site: n + 1 }],
  Timeline: (n) => ['timeline', { user: n + 300 }],
  'Simulator, from an entry': (n) => ['scriptFor', { entry: 1 + Math.floor((entries * n) / 20) }],
  'Find (Ctrl+K)': (n) => ['suggest', { text: `user${n}` }],
});

/** Times what the window asks of the engine. */
export async function benchCalls({ folder, scratch, entries }) {
  const withLogs = await sessionsDump(folder, entries, entries);
  const engine = startEngine({ demos: '', known: join(scratch, 'known') });
  const ask = asking(engine);
  try {
    await ask('open', { inputs: [withLogs], browse: true });
    await ask('usage', {});
    heading('Window call', 'Median', '95th percentile');
    for (const [label, callOf] of Object.entries(calls(entries)))
      await measure(label, (n) => ask(...callOf(n)));
    await measure('Search, to its end', async (n) => {
      while ((await ask(...list({ search: `見積${n}` }))).scanned < 1);
    });
    const path = join(scratch, 'reopened.loupe');
    await ask('save', { path });
    await measure('Reopen a saved case, to its findings', () => ask('open', { inputs: [path] }));
  } finally {
    await engine.stop();
  }
}
