import type { LoggedCommand } from '../../model/simulation.ts';

/** The hashes of one database. These are bare operations: what a command makes of them is decided here. */
export interface Keyspace {
  /** Unix milliseconds; null without a TTL, and undefined if there is no such hash. */
  expiry(key: Buffer): number | null | undefined;
  fields(key: Buffer): [Buffer, Buffer][];
  has(key: Buffer, field: Buffer): boolean;
  /** Creates the hash if need be. */
  set(key: Buffer, field: Buffer, value: Buffer): void;
  /** Tells whether any field is left. */
  remove(key: Buffer, field: Buffer): boolean;
  expire(key: Buffer, at: number | null): void;
  delete(key: Buffer): void;
  clear(): void;
}

export type Role = 'key' | 'field' | 'value' | 'number' | 'option';

interface Definition {
  /** The arguments that it must have. */
  needs: Role[];
  /** Those that may follow, any number of times. */
  repeats?: Role[];
  apply?(space: Keyspace, key: Buffer, rest: Buffer[], now: number | null): void;
}

const empty = Buffer.alloc(0);

const write: Definition = {
  needs: ['key', 'field', 'value'],
  repeats: ['field', 'value'],
  apply(space, key, rest) {
    for (let at = 0; at < rest.length; at += 2) space.set(key, rest[at] ?? empty, rest[at + 1] ?? empty);
  },
};

const drop: Definition = {
  needs: ['key'],
  repeats: ['key'],
  apply(space, key, rest) {
    for (const each of [key, ...rest]) if (space.expiry(each) !== undefined) space.delete(each);
  },
};

const rename = (replaces: boolean): Definition => ({
  needs: ['key', 'key'],
  apply(space, key, [to = empty]) {
    const [expiry, taken] = [space.expiry(key), space.expiry(to) !== undefined];
    if (expiry === undefined || key.equals(to) || (taken && !replaces)) return;
    const fields = space.fields(key);
    space.delete(key);
    if (taken) space.delete(to);
    for (const [field, value] of fields) space.set(to, field, value);
    space.expire(to, expiry);
  },
});

/** No TTL counts as an endless one. */
const conditions = new Map<string, (old: number, next: number) => boolean>([
  ['NX', (old) => old === Infinity],
  ['XX', (old) => old !== Infinity],
  ['GT', (old, next) => next > old],
  ['LT', (old, next) => next < old],
]);

const expire = (unit: number, from: 'now' | 'epoch'): Definition => ({
  needs: ['key', 'number'],
  repeats: ['option'],
  apply(space, key, [amount, ...options], now) {
    const [old, count, origin] = [space.expiry(key), integerIn(amount), from === 'now' ? now : 0];
    if (old === undefined || count === undefined || origin === null) return;
    const at = origin + count * unit;
    if (!options.every((option) => conditions.get(wordIn(option))?.(old ?? Infinity, at))) return;
    if (now !== null && at <= now) space.delete(key);
    else space.expire(key, at);
  },
});

const flush: Definition = {
  needs: [],
  repeats: ['option'],
  apply(space) {
    space.clear();
  },
};

const definitions = new Map<string, Definition>(
  Object.entries<Definition>({
    HSET: write,
    HMSET: write,
    HSETNX: {
      needs: ['key', 'field', 'value'],
      apply(space, key, [field = empty, value = empty]) {
        if (!space.has(key, field)) space.set(key, field, value);
      },
    },
    HDEL: {
      needs: ['key', 'field'],
      repeats: ['field'],
      apply(space, key, fields) {
        for (const field of fields) if (space.has(key, field) && !space.remove(key, field)) space.delete(key);
      },
    },
    DEL: drop,
    UNLINK: drop,
    RENAME: rename(true),
    RENAMENX: rename(false),
    EXPIRE: expire(1000, 'now'),
    PEXPIRE: expire(1, 'now'),
    EXPIREAT: expire(1000, 'epoch'),
    PEXPIREAT: expire(1, 'epoch'),
    PERSIST: {
      needs: ['key'],
      apply(space, key) {
        if (space.expiry(key) !== undefined) space.expire(key, null);
      },
    },
    FLUSHDB: flush,
    FLUSHALL: flush,
    SELECT: { needs: ['number'] },
    HGETALL: { needs: ['key'] },
    HGET: { needs: ['key', 'field'] },
    EXISTS: { needs: ['key'], repeats: ['key'] },
  }),
);

const wordIn = (arg: Buffer | undefined): string => arg?.toString('latin1', 0, 32).toUpperCase() ?? '';

export function integerIn(arg: Buffer | undefined): number | undefined {
  const text = wordIn(arg);
  return /^-?\d{1,18}$/.test(text) ? Number(text) : undefined;
}

/** Clients write a command's name in either case. */
export const commandName = (args: Buffer[]): string => wordIn(args[0]);

/** What each argument after the name is. Undefined for another command, or for one that Redis would reject. */
export function rolesOf(name: string, count: number): Role[] | undefined {
  const { needs, repeats = [] } = definitions.get(name) ?? {};
  if (!needs || count < needs.length) return undefined;
  if (count > needs.length && (count - needs.length) % repeats.length !== 0) return undefined;
  return Array.from(
    { length: count },
    (_, at) => needs[at] ?? repeats[(at - needs.length) % repeats.length] ?? 'option',
  );
}

/** The database in which the connection's next command runs. */
export const databaseAfter = ({ database, args }: LoggedCommand): number =>
  commandName(args) === 'SELECT' ? (integerIn(args[1]) ?? database) : database;

/** Does to the hashes of `database` what Redis did. A command without a time expires nothing. */
export function applyCommand(space: Keyspace, database: number, command: LoggedCommand): void {
  const name = commandName(command.args);
  const [, key = empty, ...rest] = command.args;
  if (command.database !== database && name !== 'FLUSHALL') return;
  if (rolesOf(name, command.args.length - 1)) definitions.get(name)?.apply?.(space, key, rest, command.time);
}
