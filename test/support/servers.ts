import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findProgram, isWindows } from './available.ts';
import { root } from './samples.ts';

const debianPostgres = '/usr/lib/postgresql';
const postgresFolders = existsSync(debianPostgres)
  ? readdirSync(debianPostgres).map((version) => join(debianPostgres, version, 'bin'))
  : [];

/** For `available`: each server's program, if it is installed. They are started and stopped in POSIX's ways. */
export const installed = isWindows
  ? {}
  : {
      postgres: findProgram('initdb', postgresFolders),
      mariadb: findProgram('mariadbd'),
      redis: findProgram('redis-server'),
    };

export const run = (program, args, options) =>
  execFileSync(program, args, { stdio: 'pipe', maxBuffer: 1 << 30, ...options });

/** A word as redis-cli reads it from its input, whatever bytes it holds. */
export const redisWord = (word) => `"${Buffer.from(String(word)).toString('hex').replace(/../g, '\\x$&')}"`;

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** A folder for a server's files, and the account to run it as: PostgreSQL and MariaDB refuse to be root. */
export async function prepare() {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-server-'));
  const account = { cwd: folder };
  if (process.getuid?.() === 0) {
    account.uid = Number(run('id', ['-u', 'nobody']));
    account.gid = Number(run('id', ['-g', 'nobody']));
    chownSync(folder, account.uid, account.gid);
  }
  return { folder, account, port: await freePort() };
}

const templates = join(root, 'node_modules/.cache/servers');

/** Gives `home` a data folder. To `create` one takes seconds, so the first that a server's program makes is kept and copied. */
function dataFolder(program, { folder, account }, create) {
  const data = join(folder, 'data');
  const template = join(templates, `${basename(program)}-${statSync(program).mtimeMs}`);
  if (existsSync(template)) {
    cpSync(template, data, { recursive: true });
    chmodSync(data, 0o700);
    if (account.uid === undefined) return data;
    for (const name of ['', ...readdirSync(data, { recursive: true })])
      chownSync(join(data, name), account.uid, account.gid);
    return data;
  }
  create(data);
  mkdirSync(templates, { recursive: true });
  const draft = `${template}.${process.pid}`;
  cpSync(data, draft, { recursive: true });
  try {
    renameSync(draft, template);
  } catch {
    // Another worker was first.
    rmSync(draft, { recursive: true });
  }
  return data;
}

/** Waits until `isReady` neither throws nor gives false, or until `isHopeless`. */
export async function until(isReady, isHopeless = () => false) {
  for (const end = Date.now() + 90_000; ; await setTimeout(50)) {
    const isLast = Date.now() > end || isHopeless();
    try {
      if ((await isReady()) !== false) return;
    } catch (error) {
      if (isLast) throw error;
    }
    if (isLast) throw new Error('What was waited for never happened');
  }
}

/** `isReady` is given what the server has printed. Its data is thrown away, so it is not shut down with care. */
export async function launch(program, args, { folder, account, port }, isReady, signal = 'SIGKILL') {
  const logFile = join(folder, 'output.log');
  const output = openSync(logFile, 'a');
  const server = spawn(program, args, { ...account, stdio: ['ignore', output, output] });
  closeSync(output);
  const exited = once(server, 'exit');
  const log = () => readFileSync(logFile, 'utf8');
  async function stop() {
    server.kill(signal);
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
  await until(
    () => isReady(log()),
    () => server.exitCode !== null,
  ).catch(async (error) => {
    await stop();
    throw error;
  });
  return { port, folder, log, stop };
}

// Each server is `{ port, folder, client(program, args, input), log(), stop() }`. `client` runs one of the server's
// own programs against it and returns the output as bytes. `home` is one from `prepare`.

/** `settings` are `name=value`, and `access` replaces the lines of pg_hba.conf. `client` is never logged. */
export async function startPostgres({ home, settings = [], access } = {}) {
  home ??= await prepare();
  const program = (name) => join(dirname(installed.postgres), name);
  const data = dataFolder(installed.postgres, home, (folder) =>
    run(
      installed.postgres,
      ['-D', folder, ...'-U postgres -A trust -E UTF8 --no-locale -N --wal-segsize=1'.split(' ')],
      home.account,
    ),
  );
  if (access) writeFileSync(join(data, 'pg_hba.conf'), access.join('\n'));
  const address = ['-h', '127.0.0.1', '-p', String(home.port)];
  const env = { ...process.env, PGCLIENTENCODING: 'UTF8', PGOPTIONS: '-c log_statement=none' };
  const client = (name, args, input) =>
    run(program(name), [...address, '-U', 'postgres', ...args], { input, env });
  const args = ['-D', data, ...address, '-k', '', '-F', ...settings.flatMap((setting) => ['-c', setting])];
  // Killed outright, it would leave its shared memory behind.
  const server = await launch(program('postgres'), args, home, () => client('pg_isready', []), 'SIGQUIT');
  return { ...server, client };
}

export async function startMariadb({ home, options = [] } = {}) {
  home ??= await prepare();
  const own = [
    ...['--no-defaults', `--datadir=${join(home.folder, 'data')}`],
    ...['--innodb-log-file-size=8M', '--innodb-flush-log-at-trx-commit=0'],
  ];
  const installing = ['--auth-root-authentication-method=normal', '--skip-test-db'];
  dataFolder(installed.mariadb, home, () =>
    run(findProgram('mariadb-install-db'), [...own, ...installing], home.account),
  );
  const port = `--port=${home.port}`;
  const client = (name, args, input) =>
    run(findProgram(name), ['--no-defaults', '--host=127.0.0.1', port, '--user=root', ...args], { input });
  const args = [
    ...own,
    port,
    '--bind-address=127.0.0.1',
    `--socket=${join(home.folder, 'socket')}`,
    ...options,
  ];
  const server = await launch(installed.mariadb, args, home, () => client('mariadb', ['-e', 'SELECT 1']));
  return { ...server, client };
}

/** `config` holds lines of redis.conf, which a Sentinel must be able to rewrite. */
export async function startRedis({ home, config = [], sentinel = false } = {}) {
  home ??= await prepare();
  const file = join(home.folder, 'redis.conf');
  const lines = ['bind 127.0.0.1', `port ${home.port}`, ...(sentinel ? [] : ['save ""']), ...config];
  writeFileSync(file, lines.join('\n'));
  if (home.account.uid !== undefined) chownSync(file, home.account.uid, home.account.gid);
  const client = (name, args, input) =>
    run(findProgram(name), ['-h', '127.0.0.1', '-p', String(home.port), ...args], { input });
  const args = [file, ...(sentinel ? ['--sentinel'] : [])];
  return { ...(await launch(installed.redis, args, home, () => client('redis-cli', ['PING']))), client };
}
