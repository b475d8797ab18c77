import type { RecordSink, RedisKey } from '../../../model/records.ts';
import { serverVersionIn } from '../../server-version.ts';
import type { Route } from '../route.ts';
import type { RedisClient } from './client.ts';
import { openTopology, type Topology } from './topology.ts';

/** Keys or fields in one answer. Redis serves no one else meanwhile, so it is kept to a millisecond or two. */
const batchSize = 250;

const keyTypes = ['string', 'hash', 'list', 'set', 'zset', 'stream'] as const;
const [noExpiry, noSuchKey] = [-1, -2];

export interface Hash {
  expiresAt: number | null;
  fields: [name: string, value: string][];
}

type TakeField = (name: Buffer, value: Buffer) => void;

/** SCAN and HSCAN may give an element twice when the server resizes a table between two calls. */
function firstSightings(): (name: Buffer) => boolean {
  const seen = new Set<string>();
  return (name) => seen.size < seen.add(name.toString('latin1')).size;
}

/** A Redis or Valkey, of one server or several. */
export class RedisStore {
  readonly #route: Route;
  readonly #topology: Topology;
  /** How far the server's clock is ahead of this computer's. */
  readonly #lead: number;

  constructor(route: Route, topology: Topology, lead: number) {
    this.#route = route;
    this.#topology = topology;
    this.#lead = lead;
  }

  static async open(route: Route): Promise<RedisStore> {
    const topology = await openTopology(route);
    const time = await topology.masters[0].attempt('time');
    const lead = time ? Number(time[0]) * 1000 + Math.round(Number(time[1]) / 1000) - Date.now() : 0;
    return new RedisStore(route, topology, lead);
  }

  /** Refuses an account that may not list keys. */
  async check(): Promise<void> {
    await this.#topology.masters[0].send('scan', 0, 'COUNT', 1);
  }

  async read(sink: RecordSink, received: (bytes: number) => void): Promise<void> {
    const { version, masters } = this.#topology;
    await this.check();
    const capturedAt = { clock: 'utc', time: Date.now() + this.#lead } as const;
    sink.describe({ format: 'redis-live', live: true, capturedAt, ...serverVersionIn(version) });
    const isNew = firstSightings();
    for (const master of masters) {
      let cursor = '0';
      do {
        const [next, names] = await master.send('scan', cursor, 'COUNT', batchSize);
        await this.#readKeys(master, names.filter(isNew), sink, received);
        await this.#route.rest();
        cursor = String(next);
      } while (cursor !== '0');
    }
  }

  /** `undefined` if there is none of this name. */
  async hash(name: string): Promise<Hash | undefined> {
    const key = Buffer.from(name);
    const master = this.#topology.masterOf(key);
    const [expiresAt] = await this.#expiries(master, [key]);
    if (expiresAt === undefined) return undefined;
    const fields: Hash['fields'] = [];
    const first = await master.send('fields', key, 0, 'COUNT', batchSize);
    await this.#readFields(master, key, first, (field, value) => fields.push([String(field), String(value)]));
    return { expiresAt, fields };
  }

  /** Values are fetched only for the hashes and strings that the sink wants. */
  async #readKeys(master: RedisClient, names: Buffer[], sink: RecordSink, received: (bytes: number) => void) {
    const database = Number(this.#route.address.database ?? 0);
    const types = await master.sendEach(
      'type',
      names.map((name) => [name]),
    );
    const expiries = await this.#expiries(master, names);
    const taken = names.flatMap((name, index) => {
      const [expiresAt, told] = [expiries[index], String(types[index])];
      // A key may go, and even come back, between two questions.
      if (expiresAt === undefined || told === 'none') return [];
      const type: RedisKey['type'] = keyTypes.find((known) => known === told) ?? 'module';
      const taker = sink.redisKey({ database, name, type, expiresAt });
      return taker ? { name, type, taker } : [];
    });
    const wanted = taken.filter(({ type }) => type === 'hash');
    const strings = taken.filter(({ type }) => type === 'string');
    const values = await master.sendEach(
      'value',
      strings.map(({ name }) => [name]),
    );
    const firsts = await master.sendEach(
      'fields',
      wanted.map(({ name }) => [name, 0, 'COUNT', batchSize]),
    );
    let bytes = 0;
    for (const [index, value] of values.entries()) {
      bytes += value?.length ?? 0;
      if (value) strings[index]?.taker.value?.(value);
    }
    for (const [index, { name, taker }] of wanted.entries()) {
      await this.#readFields(master, name, firsts[index], (field, value) => {
        bytes += value.length;
        taker.field?.(field, value, null);
      });
    }
    received(bytes);
  }

  async #readFields(
    master: RedisClient,
    key: Buffer,
    first: [Buffer, Buffer[]] | undefined,
    take: TakeField,
  ) {
    const isNew = firstSightings();
    for (let page = first; page;) {
      const [cursor, items] = page;
      for (let at = 0; at < items.length; at += 2) {
        const [name, value] = [items[at], items[at + 1]];
        if (name && value && isNew(name)) take(name, value);
      }
      page =
        String(cursor) === '0' ? undefined : await master.send('fields', key, cursor, 'COUNT', batchSize);
    }
  }

  /** `undefined` for a key that has gone. Before Redis 7 only the time left can be asked for. */
  async #expiries(master: RedisClient, names: Buffer[]): Promise<(number | null | undefined)[]> {
    const isExact = parseInt(this.#topology.version) >= 7;
    const replies = await master.sendEach(
      isExact ? 'expiry' : 'ttl',
      names.map((name) => [name]),
    );
    const from = isExact ? 0 : Date.now() + this.#lead;
    return replies.map((reply) =>
      reply === noSuchKey ? undefined : reply === noExpiry ? null : from + reply,
    );
  }
}
