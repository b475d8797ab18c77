import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchBackup, benchForms } from './backup.ts';
import { benchCalls } from './calls.ts';
import { benchFormats } from './formats.ts';
import { benchAttachments, benchRedis, benchSessions } from './peers.ts';

const parts = {
  backup: benchBackup,
  forms: benchForms,
  sessions: benchSessions,
  redis: benchRedis,
  attachments: benchAttachments,
  formats: benchFormats,
  calls: benchCalls,
};
const option = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    folder: option(),
    dump: option(),
    'log-rows': option('3000000'),
    entries: option('1000000'),
    runs: option('1'),
    only: option('backup,forms,sessions'),
  },
});
const [logRows, entries, runs] = [values['log-rows'], values.entries, values.runs].map(Number);
const folder = resolve(values.folder ?? mkdtempSync(join(tmpdir(), 'loupe-bench-')));
mkdirSync(folder, { recursive: true });
// The inputs in `folder` are kept. What a part makes for one run goes here.
const scratch = mkdtempSync(join(folder, 'run-'));

try {
  console.log(`${cpus().length} × ${cpus()[0].model}; Node ${process.version}`);
  for (const name of values.only.split(','))
    await parts[name]({ folder, scratch, logRows, entries, runs, dump: values.dump });
} finally {
  rmSync(values.folder ? scratch : folder, { recursive: true, force: true });
}
