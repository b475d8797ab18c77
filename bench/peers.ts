import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createWriteStream, openSync, readFileSync, readSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { installed, startPostgres, startRedis } from '../test/support/servers.ts';
import { redisCommands, writeDump } from './data.ts';
import { sessionsDump } from './inputs.ts';
import { compare, heading, seconds } from './measure.ts';

// Each input is timed beside what an engineer would do with it today.

const headingFor = (input, peer) =>
  heading(`\`check\` on ${input}`, 'Time', 'Processor', 'Peak memory', peer, 'Times faster');

function readThrough(path) {
  const [file, buffer] = [openSync(path), Buffer.alloc(1 << 20)];
  while (readSync(file, buffer) > 0);
  closeSync(file);
}

async function withPostgres(use) {
  const server = await startPostgres();
  const psql = (...args) => server.client('psql', ['-q', '-v', 'ON_ERROR_STOP=1', ...args]);
  try {
    return await use(psql, server);
  } finally {
    await server.stop();
  }
}

export async function benchSessions({ folder, entries, runs }) {
  const dump = await sessionsDump(folder, entries);
  const queries = join(import.meta.dirname, 'five-queries.sql');
  const peer = () => withPostgres((psql) => seconds(() => psql('-f', dump, '-f', queries)));
  headingFor(`${entries} entries`, 'Restore and five queries');
  await compare('pg_dump, plain', ['check', dump], { runs, peer });
}

export async function benchAttachments({ scratch, runs }) {
  const [plain, custom] = ['sql', 'dump'].map((extension) => join(scratch, `attachments.${extension}`));
  const check = (label, file) =>
    compare(label, ['check', file], { runs, peer: () => seconds(() => readThrough(file)) });
  await writeDump(plain, 10_000, 0, 5 * 1024);
  headingFor('10,000 entries and 5 GB of attachments', 'Reading the file');
  await check('pg_dump, plain', plain);
  await withPostgres((psql, server) => {
    psql('-f', plain);
    rmSync(plain);
    server.client('pg_dump', ['-Fc', '-Z0', '-f', custom, 'postgres']);
  });
  await check('pg_dump, custom', custom);
}

export async function benchRedis({ scratch: folder, runs, entries }) {
  const [commands, dump] = [join(folder, 'commands.resp'), join(folder, 'dump.rdb')];
  await pipeline(redisCommands(entries), createWriteStream(commands));
  const filled = await startRedis();
  filled.client('redis-cli', ['--pipe'], readFileSync(commands));
  filled.client('redis-cli', ['SAVE']);
  renameSync(join(filled.folder, 'dump.rdb'), dump);
  await filled.stop();
  const peer = () =>
    seconds(async () => {
      const server = spawn(installed.redis, [
        '--bind',
        '127.0.0.1',
        '--port',
        String(filled.port),
        '--dir',
        folder,
        '--save',
        '',
      ]);
      await new Promise((ready) =>
        server.stdout.on('data', (text) => text.includes('Ready to accept') && ready()),
      );
      filled.client('redis-cli', ['--memkeys']);
      server.kill('SIGKILL');
      await once(server, 'exit');
    });
  headingFor(`${entries} entries`, 'Loading it and `--memkeys`');
  await compare('RDB', ['check', dump], { runs, peer });
}
