import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCalls } from './calls.ts';
import { benchCommands } from './commands.ts';
import { writeDump } from './data.ts';
import { benchFormats } from './formats.ts';
import { benchPeers } from './peers.ts';

const parts = { peers: benchPeers, formats: benchFormats, commands: benchCommands, calls: benchCalls };
const option = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    rows: option('1000000'),
    runs: option('3'),
    gigabytes: option('5'),
    only: option(Object.keys(parts).join()),
  },
});
const [entries, runs, gigabytes] = [values.rows, values.runs, values.gigabytes].map(Number);
const folder = mkdtempSync(join(tmpdir(), 'loupe-bench-'));
const data = {
  entries,
  runs,
  gigabytes,
  folder,
  plain: join(folder, 'plain.sql'),
  withLogs: join(folder, 'with-logs.sql'),
};

try {
  await writeDump(data.plain, entries, 0);
  await writeDump(data.withLogs, entries, entries);
  const sizes = [data.plain, data.withLogs].map((path) => `${(statSync(path).size / 2 ** 20).toFixed(0)} MB`);
  console.log(
    `${entries} rows (${sizes.join(', with SysLogs ')}); ${cpus().length} × ${cpus()[0].model}; Node ${process.version}`,
  );
  for (const name of values.only.split(',')) await parts[name](data);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
