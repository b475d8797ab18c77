import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findProgram } from './available.ts';
import { installed } from './servers.ts';

// Servers as a customer has them: with passwords, TLS and a log of what they are sent. All are on loopback.

export const tools = { openssl: findProgram('openssl'), sshd: findProgram('sshd') };

const run = (program, args, options) =>
  execFileSync(program, args, { stdio: 'pipe', maxBuffer: 1 << 30, encoding: 'utf8', ...options });

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

export async function until(isReady) {
  for (let attempt = 0; ; attempt++) {
    try {
      if ((await isReady()) !== false) return;
    } catch (error) {
      if (attempt >= 900) throw error;
    }
    if (attempt >= 900) throw new Error('The server never became ready');
    await setTimeout(100);
  }
}

/** A folder, a port and a self-signed certificate for `names`. PostgreSQL and MariaDB refuse to be root. */
async function prepare(names = 'IP:127.0.0.1') {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-server-'));
  const account = { cwd: folder };
  if (process.getuid?.() === 0) {
    [account.uid, account.gid] = ['-u', '-g'].map((which) => Number(run('id', [which, 'nobody'])));
    run('chown', [`${account.uid}:${account.gid}`, folder]);
  }
  const [ca, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2';
  run(
    tools.openssl,
    [...request.split(' '), '-addext', `subjectAltName=${names}`, '-keyout', key, '-out', ca],
    account,
  );
  return { folder, account, ca, key, port: await freePort() };
}

async function launch(program, args, { folder, account, ca, port }, isReady, logFile = 'output.log') {
  const output = openSync(join(folder, 'output.log'), 'a');
  const server = spawn(program, args, { ...account, stdio: ['ignore', output, output] });
  const exited = once(server, 'exit');
  async function stop() {
    server.kill('SIGQUIT');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
  await until(isReady).catch(async (error) => {
    await stop();
    throw error;
  });
  return { port, folder, ca, stop, log: () => readFileSync(join(folder, logFile), 'utf8') };
}

/** The administrator needs no password, and is not logged. `tls_only` may connect only with TLS. */
export async function startGuardedPostgres({ logged = true } = {}) {
  const home = await prepare();
  const program = (name) => join(dirname(installed.postgres), name);
  const data = join(home.folder, 'data');
  run(
    installed.postgres,
    ['-D', data, ...'-U postgres -A trust -E UTF8 --no-locale -N'.split(' ')],
    home.account,
  );
  const rules = [
    'host all postgres all trust',
    'hostnossl all tls_only all reject',
    'host all all all scram-sha-256',
  ];
  writeFileSync(join(data, 'pg_hba.conf'), rules.join('\n'));
  const address = ['-h', '127.0.0.1', '-p', String(home.port)];
  const env = { ...process.env, PGCLIENTENCODING: 'UTF8', PGOPTIONS: '-c log_statement=none' };
  const client = (name, args, input) =>
    run(program(name), [...address, '-U', 'postgres', ...args], { input, env });
  const settings = ['ssl=on', `ssl_cert_file=${home.ca}`, `ssl_key_file=${home.key}`, 'timezone=Asia/Tokyo'];
  if (logged) settings.push('log_statement=all', 'log_line_prefix=%u ');
  const args = ['-D', data, ...address, '-k', '', '-F', ...settings.flatMap((setting) => ['-c', setting])];
  return {
    ...(await launch(program('postgres'), args, home, () => client('pg_isready', []))),
    client,
    sql: (text, database = 'Implem.Pleasanter') =>
      client('psql', ['-XAtq', '-vON_ERROR_STOP=1', database], text),
  };
}

export async function startGuardedMariadb({ logged = true } = {}) {
  const home = await prepare();
  const own = ['--no-defaults', `--datadir=${join(home.folder, 'data')}`];
  const fresh = ['--auth-root-authentication-method=normal', '--skip-test-db', '--innodb-log-file-size=8M'];
  run(findProgram('mariadb-install-db'), [...own, ...fresh], home.account);
  const port = `--port=${home.port}`;
  const login = ['--no-defaults', '--host=127.0.0.1', port, '--user=root', '--default-character-set=utf8mb4'];
  const sql = (input) =>
    run(findProgram('mariadb'), [...login, '-N', '--init-command=SET sql_log_off = 1'], { input });
  const args = [
    ...[...own, port, '--bind-address=127.0.0.1', `--socket=${join(home.folder, 'socket')}`],
    ...[`--ssl-cert=${home.ca}`, `--ssl-key=${home.key}`, '--default-time-zone=+09:00'],
    '--innodb-flush-log-at-trx-commit=0',
    ...(logged ? ['--general-log', `--general-log-file=${join(home.folder, 'general.log')}`] : []),
  ];
  return { ...(await launch(installed.mariadb, args, home, () => sql('SELECT 1'), 'general.log')), sql };
}

/** `config` holds lines of redis.conf. Besides `port`, it listens with TLS on `tlsPort`. */
export async function startGuardedRedis(config = [], { sentinel = false } = {}) {
  const home = await prepare();
  const tlsPort = await freePort();
  const file = join(home.folder, 'redis.conf');
  const tls = [
    `tls-port ${tlsPort}`,
    `tls-cert-file ${home.ca}`,
    `tls-key-file ${home.key}`,
    'tls-auth-clients no',
  ];
  const lines = ['bind 127.0.0.1', `port ${home.port}`, ...(sentinel ? [] : ['save ""', ...tls]), ...config];
  writeFileSync(file, lines.join('\n'));
  chmodSync(file, 0o666);
  const cli = (...args) =>
    run(findProgram('redis-cli'), ['-h', '127.0.0.1', '-p', String(home.port), ...args.map(String)]);
  const server = await launch(installed.redis, [file, ...(sentinel ? ['--sentinel'] : [])], home, () =>
    cli('PING'),
  );
  return { ...server, tlsPort, cli };
}

export async function startRedisCluster() {
  const nodes = [];
  for (const slots of ['0 5460', '5461 10922', '10923 16383']) {
    const bus = await freePort();
    const node = await startGuardedRedis(['cluster-enabled yes', `cluster-port ${bus}`]);
    node.cli('CLUSTER', 'ADDSLOTSRANGE', ...slots.split(' '));
    for (const other of nodes) other.cli('CLUSTER', 'MEET', '127.0.0.1', node.port, bus);
    nodes.push(node);
  }
  await until(() => nodes.every(({ cli }) => cli('CLUSTER', 'INFO').includes('cluster_state:ok')));
  return nodes;
}

/** Lets the current user in with `key`, or with `lockedKey` and its passphrase, and forwards to loopback alone. */
export async function startSshd(passphrase) {
  const home = { ...(await prepare()), account: {} };
  const makeKey = (name, phrase = '') => {
    run('ssh-keygen', ['-q', '-t', 'ed25519', '-a', '1', '-N', phrase, '-f', join(home.folder, name)]);
    return join(home.folder, name);
  };
  const [hostKey, key, lockedKey, strangeKey] = [
    makeKey('host'),
    makeKey('key'),
    makeKey('locked', passphrase),
    makeKey('strange'),
  ];
  const publicOf = (file) => readFileSync(`${file}.pub`, 'utf8');
  writeFileSync(join(home.folder, 'authorized'), publicOf(key) + publicOf(lockedKey));
  // As root, sshd needs the folder that its service unit would make.
  if (process.getuid?.() === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });
  const settings = [
    ...[
      `ListenAddress 127.0.0.1:${home.port}`,
      `HostKey ${hostKey}`,
      `AuthorizedKeysFile ${join(home.folder, 'authorized')}`,
    ],
    ...[
      'StrictModes no',
      'UsePAM no',
      'PidFile none',
      'PasswordAuthentication no',
      'PermitOpen 127.0.0.1:*',
      'MaxSessions 0',
    ],
  ];
  const args = ['-D', '-e', '-f', '/dev/null', ...settings.flatMap((setting) => ['-o', setting])];
  const isListening = () =>
    readFileSync(join(home.folder, 'output.log'), 'utf8').includes('Server listening');
  return {
    ...(await launch(tools.sshd, args, home, isListening)),
    ...{ key, lockedKey, strangeKey, hostKey: publicOf(hostKey), user: userInfo().username },
    fingerprint: run('ssh-keygen', ['-lf', hostKey]).split(' ')[1],
  };
}

/** Stands between a client and `port`. `limit` bytes after the first entry it hangs up, or with `stall` falls silent. */
export async function startRelay(port, limit, { stall = false } = {}) {
  const sockets = new Set();
  const relay = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    let left = Infinity;
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(socket);
      socket
        .on('error', () => undefined)
        .on('close', () => {
          sockets.delete(socket);
          other.end();
        });
    }
    client.pipe(server);
    server.on('data', (data) => {
      if (left === Infinity && data.includes('LastAccessTime')) left = data.indexOf('LastAccessTime') + limit;
      if (left > 0) client.write(data.subarray(0, left));
      left -= data.length;
      if (left <= 0 && !stall) server.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return {
    port: relay.address().port,
    openSockets: () => sockets.size,
    stop() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
