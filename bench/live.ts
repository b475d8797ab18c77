import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import Database from 'better-sqlite3';
import { heading, measured, peakMemory, row, seconds } from './measure.ts';
import { stores } from './live-stores.ts';

// Reads each server through the built command while another client keeps writing, as Pleasanter would.

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '1000000' }, only: { type: 'string' } },
});
const entries = Number(values.rows);
const folder = mkdtempSync(join(tmpdir(), 'loupe-bench-'));

/** Writes about 200 times a second for as long as `work` takes, and sums up how long each write took. */
async function writingDuring(store, work) {
  const times = [];
  let isOver = false;
  const writing = (async () => {
    while (!isOver) {
      times.push(1000 * (await seconds(store.write)));
      await setTimeout(5);
    }
  })();
  try {
    await work();
  } finally {
    isOver = true;
    await writing;
  }
  times.sort((a, b) => a - b);
  return [0.5, 0.99, 1].map((part) => times[Math.ceil(part * times.length) - 1].toFixed(1)).join(' / ');
}

async function importCase(url, out) {
  const args = measured('import', url, '--out', out);
  const command = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  command.stderr.on('data', (text) => (stderr += text));
  if ((await once(command, 'close'))[0] !== 0) throw new Error(stderr);
  return peakMemory(stderr);
}

function countIn(path) {
  const db = new Database(path, { readonly: true });
  const count = (sql) => db.prepare(sql).pluck().get();
  const counts = {
    // The other client adds only keys of this name.
    original: count(
      `SELECT count(*) FROM entries WHERE key NOT IN (SELECT id FROM keys WHERE name = 'StartTime')`,
    ),
    duplicates: count(
      'SELECT count(*) FROM (SELECT 1 FROM entries GROUP BY owner, key, page HAVING count(*) > 1)',
    ),
  };
  db.close();
  return counts;
}

console.log(`${entries} entries; ${cpus().length} × ${cpus()[0].model}; Node ${process.version}`);
heading(
  'Server',
  'Import (s)',
  'Peak memory (MB)',
  'Missing',
  'Duplicates',
  'Writes before (ms: median / 99% / most)',
  'Writes during',
);
try {
  for (const [name, start] of Object.entries(stores).filter(([name]) => (values.only ?? name) === name)) {
    const store = await start(entries);
    try {
      const out = join(folder, `${name}.loupe`);
      let time, memory;
      const before = await writingDuring(store, () => setTimeout(3000));
      const during = await writingDuring(store, async () => {
        time = await seconds(async () => (memory = await importCase(store.url, out)));
      });
      const { original, duplicates } = countIn(out);
      row(name, time.toFixed(1), memory.toFixed(0), entries - original, duplicates, before, during);
      if (original !== entries || duplicates > 0) process.exitCode = 1;
      rmSync(out);
    } finally {
      await store.stop();
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
