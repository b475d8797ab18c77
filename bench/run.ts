import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCalls } from './calls.ts';
import { benchCommands } from './commands.ts';
import { writeDump } from './data.ts';

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '1000000' }, only: { type: 'string' } },
});
const entries = Number(values.rows);
const folder = mkdtempSync(join(tmpdir(), 'loupe-bench-'));
const data = { entries, folder, plain: join(folder, 'plain.sql'), withLogs: join(folder, 'with-logs.sql') };

try {
  await writeDump(data.plain, entries, 0);
  await writeDump(data.withLogs, entries, entries);
  const sizes = [data.plain, data.withLogs].map((path) => `${(statSync(path).size / 2 ** 20).toFixed(0)} MB`);
  console.log(
    `${entries} rows (${sizes.join(', with SysLogs ')}); ${cpus().length} × ${cpus()[0].model}; Node ${process.version}`,
  );
  if (values.only !== 'calls') await benchCommands(data);
  if (values.only !== 'commands') await benchCalls(data);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
