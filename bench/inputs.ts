import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeBak, writeCollected, writeCustomDump, writeMysqlDump } from './customer-forms.ts';
import { withCustomer } from './customer.ts';
import { writeDump } from './data.ts';

// Inputs are made when they are first asked for, and kept in the folder.

async function made(path, write) {
  if (existsSync(path)) return path;
  console.error(`Making ${path}`);
  rmSync(`${path}.part`, { recursive: true, force: true });
  await write(`${path}.part`);
  renameSync(`${path}.part`, path);
  return path;
}

export const sessionsDump = (folder, entries, logRows = 0) =>
  made(join(folder, `sessions-${entries}-${logRows}.sql`), (path) => writeDump(path, entries, logRows));

const forms = {
  'pg_dump, custom': ['.dump', writeCustomDump],
  mysqldump: ['-mysql.sql', writeMysqlDump],
  'SQL Server, .bak': ['.bak', writeBak],
  "`collect`'s export": ['-export', writeCollected],
};

/** Gives `[label, path]` for the first `count` forms. */
export async function customerForms(folder, logRows, count = Infinity) {
  const wanted = Object.entries(forms)
    .slice(0, count)
    .map(([label, [suffix, write]]) => ({
      label,
      write,
      path: join(folder, `customer-${logRows}${suffix}`),
    }));
  if (!wanted.every(({ path }) => existsSync(path)))
    await withCustomer(logRows, async (server) => {
      for (const { path, write } of wanted) await made(path, (part) => write(server, part));
    });
  return wanted.map(({ label, path }) => [label, path]);
}
