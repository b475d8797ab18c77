import { join } from 'node:path';
import { installed, startPostgres } from '../test/support/servers.ts';
import { heading, loupe, median, root, row, seconds } from './measure.ts';

const runs = 3;

async function compare(label, args, peer) {
  let memory = 0;
  const own = await median(runs, () => seconds(() => (memory = Math.max(memory, loupe(...args)))));
  const theirs = peer && (await median(runs, peer));
  row(
    label,
    `${own.toFixed(2)} s`,
    `${memory.toFixed(0)} MB`,
    theirs ? `${theirs.toFixed(1)} s` : '',
    theirs ? `${(theirs / own).toFixed(1)}×` : '',
  );
}

export async function benchCommands({ plain, withLogs, folder }) {
  heading('Command', 'Time', 'Peak memory', 'Restore and query', 'Ratio');
  await compare('`--help`', ['--help']);
  await compare('`check`, a demo', ['check', join(root, 'resources/demos/bad-day')]);
  if (!installed.postgres) {
    console.error('PostgreSQL is not installed, so the peer and the custom archive are left out.');
    await compare('`check`, plain', ['check', plain]);
    return;
  }
  const server = await startPostgres();
  const psql = (database, ...args) =>
    server.client('psql', ['-d', database, '-q', '-v', 'ON_ERROR_STOP=1', ...args]);
  const peer = (restore) => () => {
    psql('postgres', '-c', 'DROP DATABASE IF EXISTS peer', '-c', 'CREATE DATABASE peer');
    return seconds(() => {
      restore();
      psql('peer', '-f', join(import.meta.dirname, 'five-queries.sql'));
    });
  };
  try {
    await compare(
      '`check`, plain',
      ['check', plain],
      peer(() => psql('peer', '-f', plain)),
    );
    const custom = join(folder, 'custom.dump');
    server.client('pg_dump', ['-Fc', '-f', custom, 'peer']);
    await compare(
      '`check`, custom',
      ['check', custom],
      peer(() => server.client('pg_restore', ['-d', 'peer', custom])),
    );
    await compare(
      '`check`, plain, with SysLogs',
      ['check', withLogs],
      peer(() => psql('peer', '-f', withLogs)),
    );
  } finally {
    await server.stop();
  }
}
