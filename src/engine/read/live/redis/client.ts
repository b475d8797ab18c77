import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { checkServerIdentity, connect as connectTls } from 'node:tls';
import type { Endpoint, Login } from '../address/index.ts';
import { hostNotAllowed, noPermission, unknownDatabase, wrongPassword } from '../refusals.ts';
import type { Route } from '../route.ts';
import { noTls } from '../tls-refusals.ts';
import { answeredWith, diagnoseNetwork, type Diagnose, type Trouble } from '../trouble.ts';

/** All that Redis is ever sent. Arguments can only follow these words. */
const redisCommands = {
  auth: ['AUTH'],
  hello: ['HELLO', '2'],
  info: ['INFO', 'server'],
  time: ['TIME'],
  select: ['SELECT'],
  scan: ['SCAN'],
  type: ['TYPE'],
  ttl: ['PTTL'],
  expiry: ['PEXPIRETIME'],
  fields: ['HSCAN'],
  value: ['GET'],
  slots: ['CLUSTER', 'SLOTS'],
  master: ['SENTINEL', 'GET-MASTER-ADDR-BY-NAME'],
} as const;

interface Replies {
  auth: unknown;
  hello: unknown[];
  info: Buffer;
  time: [seconds: Buffer, microseconds: Buffer];
  select: unknown;
  scan: [cursor: Buffer, keys: Buffer[]];
  type: Buffer;
  ttl: number;
  expiry: number;
  fields: [cursor: Buffer, namesAndValues: Buffer[]];
  value: Buffer | null;
  slots: [first: number, last: number, master: [host: Buffer | null, port: number]][];
  master: [host: Buffer, port: Buffer] | null;
}

type Name = keyof typeof redisCommands;
type Argument = string | number | Buffer;

export interface RedisClient {
  endpoint: Endpoint;
  /** A key's hash slot in a cluster, worked out here. */
  slotOf(key: Buffer): number;
  send<Each extends Name>(name: Each, ...args: Argument[]): Promise<Replies[Each]>;
  /** One command for each list of arguments, in one round trip. */
  sendEach<Each extends Name>(name: Each, lists: Argument[][]): Promise<Replies[Each][]>;
  /** Gives `undefined` if the server answers with an error, as it does for a command that it lacks or denies. */
  attempt<Each extends Name>(name: Each): Promise<Replies[Each] | undefined>;
}

const troubles: [RegExp, Trouble][] = [
  [/^(NOAUTH|WRONGPASS|ERR invalid password|ERR wrong number of arguments for 'auth')/, wrongPassword],
  [/^NOPERM/, noPermission],
  [/^DENIED/, hostNotAllowed],
  [/^ERR (DB index|invalid DB|SELECT is not allowed)/, unknownDatabase],
];

const isReply = (error: unknown): error is Error => error instanceof Error && error.name === 'ReplyError';

const diagnose: Diagnose = (fault) =>
  isReply(fault)
    ? (troubles.find(([words]) => words.test(fault.message))?.[1] ??
      answeredWith(fault.message.split(' ')[0]))
    : undefined;

async function dial(route: Route, endpoint: Endpoint): Promise<Socket> {
  const { tls, endpoints } = route.address;
  // Redis has no way to offer TLS on a plain port, so `auto` means none.
  if (tls === 'auto' || tls === 'off') {
    // Dialled first, so that no one is asked to accept clear text for a mistyped host.
    const socket = await route.dial(endpoint);
    route.doWithoutTls(endpoint);
    return socket;
  }
  const { host } = endpoint;
  const secure = connectTls({
    ...(await route.tlsOptions()),
    socket: await route.dial(endpoint),
    host,
    servername: isIP(host) ? undefined : host,
    // Nodes announce bare addresses, while their certificate has the name by which the user reached them.
    checkServerIdentity: (_, certificate) =>
      checkServerIdentity(host, certificate) && checkServerIdentity(endpoints[0].host, certificate),
  });
  await route.greet(
    endpoint,
    (fault) => diagnoseNetwork(fault) ?? noTls,
    once(route.own(secure), 'secureConnect'),
  );
  return secure;
}

/** The library's own Sentinel and Cluster clients are not used, since they send commands of their own. */
export async function connectRedis(route: Route, endpoint: Endpoint, login: Login): Promise<RedisClient> {
  const { Redis, AbstractConnector, Command } = await import('ioredis');
  const socket = await dial(route, endpoint);
  const redis = new Redis({
    Connector: class extends AbstractConnector {
      constructor() {
        super(0);
      }
      connect() {
        return Promise.resolve(socket);
      }
    },
    lazyConnect: true,
    protocol: 2,
    enableReadyCheck: false,
    disableClientInfo: true,
    maintNotifications: 'disabled',
    enableOfflineQueue: false,
    retryStrategy: () => null,
  });
  redis.on('error', () => undefined);
  await route.greet(endpoint, diagnose, redis.connect());
  // A batch of large hashes may be long in coming over a slow line, and that is not silence.
  socket.on('data', () => {
    route.heard();
  });

  function call<Each extends Name>(name: Each, args: Argument[]): Promise<Replies[Each]> {
    const [command, ...words] = redisCommands[name];
    return redis.callBuffer(command, ...words, ...args) as Promise<Replies[Each]>;
  }
  const tolerating = (words: RegExp) => (error: unknown) => {
    if (isReply(error) && words.test(error.message)) return undefined;
    throw error;
  };

  const { user, password } = login;
  if (user ?? password) {
    const loggedIn = call('auth', [...(user ? [user] : []), password ?? '']);
    await route.greet(
      endpoint,
      diagnose,
      loggedIn.catch(tolerating(/without any password|no password is set/)),
    );
  }
  return {
    endpoint,
    slotOf: (key) => new Command('type', [key]).getSlot(),
    send: (name, ...args) => route.ask(endpoint, diagnose, call(name, args)),
    sendEach(name, lists) {
      socket.cork();
      const replies = Promise.all(lists.map((args) => call(name, args)));
      socket.uncork();
      return route.ask(endpoint, diagnose, replies);
    },
    attempt: (name) => route.greet(endpoint, diagnose, call(name, []).catch(tolerating(/^(ERR|NOPERM)/))),
  };
}
