import { statSync } from 'node:fs';
import { join } from 'node:path';
import { startPostgres } from '../test/support/servers.ts';
import { customerForms } from './inputs.ts';
import { heading, median, row, seconds, timed, usageCells } from './measure.ts';

const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(0)} MB`;

async function restored(dump) {
  const server = await startPostgres();
  try {
    return await seconds(() => server.client('pg_restore', ['-j2', '-Ox', '-d', 'postgres', dump]));
  } finally {
    await server.stop();
  }
}

/** The headline: a large customer's custom dump, beside restoring it. */
export async function benchBackup({ folder, scratch, logRows, runs, dump }) {
  dump ??= (await customerForms(folder, logRows, 1))[0][1];
  const [saved, shared] = ['saved', 'shared'].map((name) => join(scratch, `${name}.loupe`));
  heading(`A custom dump of ${megabytes(dump)}`, 'Time', 'Processor', 'Peak memory', 'Result');
  const restore = await median(runs, () => restored(dump));
  row('`pg_restore -j2`', `${restore.toFixed(1)} s`, '', '', '');
  async function show(label, args, result) {
    const usage = await timed(args, runs);
    row(label, ...usageCells(usage), result(usage.time));
    return usage.time;
  }
  const besideRestore = (time) => `${(restore / time).toFixed(1)}× as fast as the restore`;
  const check = await show('`check`', ['check', dump], besideRestore);
  await show('`incidents`', ['incidents', dump, '--json'], besideRestore);
  await show(
    '`import`',
    ['import', dump, '--out', saved, '--force'],
    (time) => `${(time / check).toFixed(2)}× as long as \`check\`; ${megabytes(saved)}`,
  );
  await show('Its shareable case', ['report', saved, '--out', shared, '--force'], () => megabytes(shared));
}

/** The same database in each form, on a tenth of the rows. */
export async function benchForms({ folder, logRows, runs }) {
  const count = logRows / 10;
  const forms = await customerForms(folder, count);
  heading(`\`check\` with ${count} log rows`, 'Time', 'Processor', 'Peak memory', 'Time per log row');
  for (const [label, input] of forms) {
    const usage = await timed(['check', input], runs);
    row(label, ...usageCells(usage), `${((usage.time / count) * 1e6).toFixed(1)} µs`);
  }
}
