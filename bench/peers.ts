import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createWriteStream, openSync, readFileSync, readSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { installed, startMariadb, startPostgres, startRedis } from '../test/support/servers.ts';
import { redisCommands, writeDump } from './data.ts';
import { compare, heading, seconds } from './measure.ts';

// Each input is timed beside what an engineer would do with it today.

const table = '"Implem.Pleasanter"."Sessions"';

function readThrough(path) {
  const [file, buffer] = [openSync(path), Buffer.alloc(1 << 20)];
  while (readSync(file, buffer) > 0);
  closeSync(file);
}

async function postgres({ plain, withLogs, folder, runs, gigabytes, csv }) {
  const server = await startPostgres();
  const psql = (database, ...args) =>
    server.client('psql', ['-d', database, '-q', '-v', 'ON_ERROR_STOP=1', ...args]);
  const empty = () => psql('postgres', '-c', 'DROP DATABASE IF EXISTS peer', '-c', 'CREATE DATABASE peer');
  const check = (label, file, restore) =>
    compare(label, ['check', file], {
      runs,
      peer() {
        empty();
        return seconds(() => {
          restore();
          psql('peer', '-f', join(import.meta.dirname, 'five-queries.sql'));
        });
      },
    });
  try {
    const custom = join(folder, 'custom.dump');
    const restoreCustom = (...args) => server.client('pg_restore', ['-d', 'peer', ...args, custom]);
    await check('pg_dump, plain', plain, () => psql('peer', '-f', plain));
    server.client('pg_dump', ['-Fc', '-f', custom, 'peer']);
    psql('peer', '-c', `\\copy ${table} TO '${csv}' CSV HEADER`);
    await check('pg_dump, custom', custom, restoreCustom);
    await check('CSV', csv, () => {
      restoreCustom('--section=pre-data');
      psql('peer', '-c', `\\copy ${table} FROM '${csv}' CSV HEADER`);
      restoreCustom('--section=post-data');
    });
    await check('pg_dump, plain, with as many SysLogs rows', withLogs, () => psql('peer', '-f', withLogs));
    if (gigabytes === 0) return;

    const [heavy, heavyCustom] = [join(folder, 'attachments.sql'), join(folder, 'attachments.dump')];
    const beside = (file) => ({ runs, peer: () => seconds(() => readThrough(file)) });
    await writeDump(heavy, 10_000, 0);
    await compare('10,000 rows, before the attachments are added', ['check', heavy], { runs });
    await writeDump(heavy, 10_000, 0, gigabytes * 1024);
    await compare(
      `${gigabytes} GB of attachments, plain, beside reading the file`,
      ['check', heavy],
      beside(heavy),
    );
    empty();
    psql('peer', '-f', heavy);
    rmSync(heavy);
    server.client('pg_dump', ['-Fc', '-Z0', '-f', heavyCustom, 'peer']);
    await compare(
      `${gigabytes} GB of attachments, custom, beside reading the file`,
      ['check', heavyCustom],
      beside(heavyCustom),
    );
  } finally {
    await server.stop();
  }
}

async function mariadb({ folder, runs, csv }) {
  const server = await startMariadb();
  const sql = (text) => server.client('mariadb', ['--local-infile', '--default-character-set=utf8mb4'], text);
  const dump = join(folder, 'mysql.sql');
  try {
    // The tests' server has a small redo log, which would slow the peer unfairly.
    sql(`SET GLOBAL innodb_log_file_size = 100663296; CREATE DATABASE peer CHARACTER SET utf8mb4; USE peer;
      CREATE TABLE Sessions (SessionGuid varchar(32), \`Key\` varchar(256), Page varchar(32), Value longtext, ReadOnce bool, UserArea bool,
        Ver int, Comments longtext, Creator int, Updator int, CreatedTime datetime(3), UpdatedTime datetime(3));
      LOAD DATA LOCAL INFILE '${csv}' INTO TABLE Sessions CHARACTER SET utf8mb4 FIELDS TERMINATED BY ',' ENCLOSED BY '"' ESCAPED BY '' IGNORE 1 LINES
        (SessionGuid, \`Key\`, Page, Value, @once, @area, Ver, Comments, Creator, Updator, CreatedTime, UpdatedTime)
        SET ReadOnce = @once = 't', UserArea = @area = 't';
      ALTER TABLE Sessions ADD PRIMARY KEY (SessionGuid, \`Key\`, Page)`);
    server.client('mariadb-dump', [`--result-file=${dump}`, 'peer']);
    const peer = () => seconds(() => server.client('mariadb', ['peer'], readFileSync(dump)));
    await compare('mysqldump, beside the restore alone', ['check', dump], { runs, peer });
  } finally {
    await server.stop();
  }
}

async function redis({ folder, runs, entries }) {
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
  await compare('RDB, beside loading it and `--memkeys`', ['check', dump], { runs, peer });
}

export async function benchPeers(data) {
  const missing = Object.keys(installed).filter((name) => !installed[name]);
  if (missing.length > 0) throw new Error(`Install ${missing.join(', ')}, or give --only`);
  heading('`check` on', 'Time', 'Peak memory', 'Peer', 'Times faster');
  for (const bench of [postgres, mariadb, redis])
    await bench({ ...data, csv: join(data.folder, 'sessions.csv') });
}
