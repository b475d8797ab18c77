import { endpointText, type Address, type Endpoint } from '../address/index.ts';
import { sentinelPassword, unknownService } from '../refusals.ts';
import type { Route } from '../route.ts';
import { answeredWith, codeOf } from '../trouble.ts';
import { connectRedis, type RedisClient } from './client.ts';

const slotCount = 16_384;

export interface Topology {
  version: string;
  /** One server, or every master of a cluster. */
  masters: [RedisClient, ...RedisClient[]];
  masterOf(key: Buffer): RedisClient;
}

/** An ACL often denies INFO, but can never deny HELLO, which servers without ACLs lack. */
async function describe(client: RedisClient): Promise<{ version: string; mode: string }> {
  const hello = (await client.attempt('hello'))?.map(String);
  if (hello) {
    const after = (name: string) => hello[hello.indexOf(name) + 1] ?? '';
    return { version: after('version'), mode: after('mode') };
  }
  const info = String(await client.send('info'));
  const after = (name: string) => new RegExp(`^redis_${name}:(\\S*)`, 'm').exec(info)?.[1] ?? '';
  return { version: after('version'), mode: after('mode') };
}

async function askSentinel(
  route: Route,
  endpoint: Endpoint,
  sentinel: NonNullable<Address['sentinel']>,
): Promise<Endpoint> {
  // A Sentinel often has the password of the servers that it watches, but is sent it only if it wants one.
  for (const login of sentinel.password ? [sentinel] : [sentinel, route.address]) {
    try {
      const master = await (await connectRedis(route, endpoint, login)).send('master', sentinel.service);
      if (!master) throw route.refusal(unknownService, endpoint);
      return { host: String(master[0]), port: Number(master[1]) };
    } catch (error) {
      if (codeOf(error) !== 'wrong-password') throw error;
    }
  }
  throw route.refusal(sentinelPassword, endpoint);
}

async function clusterOf(route: Route, seed: RedisClient): Promise<Omit<Topology, 'version'>> {
  const clients = new Map([[endpointText(seed.endpoint), seed]]);
  const ranges: { first: number; last: number; master: RedisClient }[] = [];
  for (const [first, last, [announced, port]] of await seed.send('slots')) {
    // A node that does not know its own address announces none.
    const endpoint = { host: announced?.length ? String(announced) : seed.endpoint.host, port };
    const master =
      clients.get(endpointText(endpoint)) ?? (await connectRedis(route, endpoint, route.address));
    clients.set(endpointText(endpoint), master);
    ranges.push({ first, last, master });
  }
  const [master, ...others] = new Set(ranges.map((range) => range.master));
  if (!master || ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0) < slotCount)
    throw route.refusal(answeredWith('CLUSTERDOWN'), seed.endpoint);
  return {
    masters: [master, ...others],
    masterOf(key) {
      const slot = seed.slotOf(key);
      return ranges.find(({ first, last }) => first <= slot && slot <= last)?.master ?? master;
    },
  };
}

/** Finds and logs in to the servers that hold the keys. A cluster is recognised from any of its nodes. */
export function openTopology(route: Route): Promise<Topology> {
  const { sentinel, database = '0' } = route.address;
  return route.firstThatServes(async (given) => {
    const endpoint = sentinel ? await askSentinel(route, given, sentinel) : given;
    const client = await connectRedis(route, endpoint, route.address);
    const { version, mode } = await describe(client);
    if (mode === 'sentinel') throw route.refusal(unknownService, endpoint);
    const servers: Omit<Topology, 'version'> =
      mode === 'cluster' ? await clusterOf(route, client) : { masters: [client], masterOf: () => client };
    // A cluster of Valkey 9 may have several databases. Any other refuses this.
    if (Number(database) !== 0)
      for (const master of servers.masters) await master.send('select', Number(database));
    return { version, ...servers };
  });
}
