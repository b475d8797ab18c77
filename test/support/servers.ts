import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findProgram } from './available.ts';

const debianPostgres = '/usr/lib/postgresql';
const postgresFolders = existsSync(debianPostgres)
  ? readdirSync(debianPostgres).map((version) => join(debianPostgres, version, 'bin'))
  : [];

/** For `available`: each server's program, if it is installed. */
export const installed = {
  postgres: findProgram('initdb', postgresFolders),
  mariadb: findProgram('mariadbd'),
  redis: findProgram('redis-server'),
};

const run = (program, args, options) =>
  execFileSync(program, args, { stdio: 'pipe', maxBuffer: 1 << 30, ...options });

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** A folder for a server's files, and the account to run it as: PostgreSQL and MariaDB refuse to be root. */
async function prepare() {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-server-'));
  const account = { cwd: folder };
  if (process.getuid?.() === 0) {
    account.uid = Number(run('id', ['-u', 'nobody']));
    account.gid = Number(run('id', ['-g', 'nobody']));
    chownSync(folder, account.uid, account.gid);
  }
  return { folder, account, port: await freePort() };
}

async function launch(program, args, { folder, account, port }, client, ping) {
  const server = spawn(program, args, { ...account, stdio: 'ignore' });
  const exited = once(server, 'exit');
  async function stop() {
    server.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
  for (let attempt = 0; ; attempt++) {
    try {
      client(...ping);
      return { port, folder, client, stop };
    } catch (error) {
      if (attempt === 600 || server.exitCode !== null) {
        await stop();
        throw error;
      }
      await setTimeout(100);
    }
  }
}

// Each server is `{ port, folder, client(program, args, input), stop() }`. `client` runs one of the server's own
// programs against it and returns the output as bytes.

export async function startPostgres() {
  const home = await prepare();
  const program = (name) => join(dirname(installed.postgres), name);
  const data = join(home.folder, 'data');
  run(
    installed.postgres,
    ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'],
    home.account,
  );
  const address = ['-h', '127.0.0.1', '-p', String(home.port)];
  const env = { ...process.env, PGCLIENTENCODING: 'UTF8' };
  const client = (name, args, input) =>
    run(program(name), [...address, '-U', 'postgres', ...args], { input, env });
  return launch(program('postgres'), ['-D', data, ...address, '-k', '', '-F'], home, client, [
    'pg_isready',
    [],
  ]);
}

export async function startMariadb() {
  const home = await prepare();
  const own = ['--no-defaults', `--datadir=${join(home.folder, 'data')}`, '--innodb-log-file-size=8M'];
  run(
    findProgram('mariadb-install-db'),
    [...own, '--auth-root-authentication-method=normal', '--skip-test-db'],
    home.account,
  );
  const port = `--port=${home.port}`;
  const client = (name, args, input) =>
    run(findProgram(name), ['--no-defaults', '--host=127.0.0.1', port, '--user=root', ...args], { input });
  const args = [...own, port, '--bind-address=127.0.0.1', `--socket=${join(home.folder, 'socket')}`];
  return launch(installed.mariadb, args, home, client, ['mariadb', ['-e', 'SELECT 1']]);
}

export async function startRedis() {
  const home = await prepare();
  const port = String(home.port);
  const client = (name, args, input) =>
    run(findProgram(name), ['-h', '127.0.0.1', '-p', port, ...args], { input });
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', home.folder, '--save', ''];
  return launch(installed.redis, args, home, client, ['redis-cli', ['PING']]);
}
