import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { findProgram } from './available.ts';
import {
  freePort,
  launch,
  prepare,
  redisWord,
  run,
  startMariadb,
  startPostgres,
  startRedis,
  until,
} from './servers.ts';

// Servers as a customer has them: with passwords, TLS and a log of what they are sent. All are on loopback.

export const tools = { openssl: findProgram('openssl'), sshd: findProgram('sshd') };

/** Writes a self-signed certificate for `address`, and its key. */
export function certify({ folder, account }, address = '127.0.0.1') {
  const [ca, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2 -addext subjectAltName=IP:${address}`;
  run(tools.openssl, [...request.split(' '), '-keyout', key, '-out', ca], account);
  return { ca, key };
}

async function prepareWithTls() {
  const home = await prepare();
  return { home, ...certify(home) };
}

/** The administrator needs no password, and is not logged. `tls_only` may connect only with TLS. */
export async function startGuardedPostgres({ logged = true } = {}) {
  const { home, ca, key } = await prepareWithTls();
  const access = [
    'host all postgres all trust',
    'hostnossl all tls_only all reject',
    'host all all all scram-sha-256',
  ];
  const settings = ['ssl=on', `ssl_cert_file=${ca}`, `ssl_key_file=${key}`, 'timezone=Asia/Tokyo'];
  if (logged) settings.push('log_statement=all', 'log_line_prefix=%u ');
  const server = await startPostgres({ home, settings, access });
  const sql = (text, database = 'Implem.Pleasanter') =>
    String(server.client('psql', ['-XAtq', '-vON_ERROR_STOP=1', database], text));
  return { ...server, ca, sql };
}

export async function startGuardedMariadb({ logged = true } = {}) {
  const { home, ca, key } = await prepareWithTls();
  const logFile = join(home.folder, 'general.log');
  const options = [`--ssl-cert=${ca}`, `--ssl-key=${key}`, '--default-time-zone=+09:00'];
  if (logged) options.push('--general-log', `--general-log-file=${logFile}`);
  const server = await startMariadb({ home, options });
  const unlogged = ['--default-character-set=utf8mb4', '-N', '--init-command=SET sql_log_off = 1'];
  const sql = (text) => String(server.client('mariadb', unlogged, text));
  return { ...server, ca, sql, log: () => readFileSync(logFile, 'utf8') };
}

/** `config` holds lines of redis.conf. Besides `port`, it listens with TLS on `tlsPort`. */
export async function startGuardedRedis(config = [], { sentinel = false } = {}) {
  const { home, ca, key } = await prepareWithTls();
  const tlsPort = await freePort();
  const tls = [`tls-port ${tlsPort}`, `tls-cert-file ${ca}`, `tls-key-file ${key}`, 'tls-auth-clients no'];
  const server = await startRedis({ home, config: [...(sentinel ? [] : tls), ...config], sentinel });
  return {
    ...server,
    ca,
    tlsPort,
    cli: (...args) => String(server.client('redis-cli', args.map(String))),
    /** Many commands through one redis-cli, which takes `options`. */
    cliEach: (commands, ...options) =>
      server.client(
        'redis-cli',
        options.map(String),
        commands.map((words) => `${words.map(redisWord).join(' ')}\n`).join(''),
      ),
  };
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
  const makeKey = (name, phrase = '', type = 'ed25519') => {
    run('ssh-keygen', ['-q', '-t', type, '-a', '1', '-N', phrase, '-f', join(home.folder, name)]);
    return join(home.folder, name);
  };
  const [hostKey, olderHostKey, key, lockedKey, strangeKey] = [
    makeKey('host'),
    makeKey('older', '', 'ecdsa'),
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
      `HostKey ${olderHostKey}`,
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
  return {
    ...(await launch(tools.sshd, args, home, (log) => log.includes('Server listening'))),
    ...{
      key,
      lockedKey,
      strangeKey,
      hostKey: publicOf(hostKey),
      olderHostKey: publicOf(olderHostKey),
      user: userInfo().username,
    },
    fingerprint: String(run('ssh-keygen', ['-lf', hostKey])).split(' ')[1],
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

/** Spelt so, loopback passes for another host. */
export const elsewhere = '[::ffff:127.0.0.1]';

/** Stands between a client and `port`, and keeps all that clients send. */
export async function startTap(port) {
  const chunks = [];
  const tap = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    client.on('data', (data) => chunks.push(data));
    pipeline(client, server, client, () => undefined);
  }).listen(0, '127.0.0.1');
  await once(tap, 'listening');
  return { port: tap.address().port, sent: () => Buffer.concat(chunks), stop: () => void tap.close() };
}
