import { isRedacted } from '../../case/share/redacted.ts';
import type { Entry } from '../../model/entry.ts';
import { code, secret } from '../../model/tagged.ts';
import { second } from '../../model/wall-time.ts';
import { detailsOf, marks } from '../facts.ts';
import { ownedBy, sessions, type Session } from '../sessions.ts';
import type { AspNetStudy } from '../study.ts';
import { typeName } from '../type-name.ts';
import {
  bytesOf,
  primitiveBytes,
  stringBytes,
  sumOf,
  valueLength,
  type Item,
  type ItemName,
} from './items.ts';
import type { Stored } from './store.ts';

/** Where one id is stored under several applications, an alias may be followed by `#2` and so on. */
export function findSession({ replica }: AspNetStudy, typed: string): Session | undefined {
  const [, name = typed, number = '1'] = /^(.+)#([1-9]\d{0,3})$/.exec(typed) ?? [];
  const [named, ...params] = ownedBy(name);
  return sessions(
    replica,
    `WHERE s.${named} ORDER BY s.id LIMIT 1 OFFSET ?`,
    ...params,
    Number(number) - 1,
  )[0];
}

/** What a script calls a session of the case, without giving its id away. */
export function sessionHandle({ replica }: AspNetStudy, { id, owner }: Session): string {
  const record = replica.owner(owner);
  const number =
    replica.number('SELECT count(*) FROM asp_sessions WHERE owner = ? AND id <= ?', record?.id ?? 0, id) ?? 1;
  return `${record?.alias ?? ''}${number > 1 ? `#${String(number)}` : ''}`;
}

const storedName = (name: string, { names, replica }: AspNetStudy): ItemName => ({
  name,
  label: names.key(name),
  handle: replica.key(name)?.alias ?? name,
});

const resolved = new WeakMap<AspNetStudy, Map<string, string | undefined>>();

/** A name as typed, unless it is the alias of one in the case. */
export function itemName(typed: string, study: AspNetStudy): ItemName {
  const known = resolved.get(study) ?? new Map<string, string | undefined>();
  resolved.set(study, known);
  if (!known.has(typed))
    known.set(typed, study.replica.column<string>('SELECT name FROM keys WHERE alias = ?', typed)[0]);
  const name = known.get(typed);
  return name === undefined ? { name: typed, label: code(typed), handle: typed } : storedName(name, study);
}

const longestFlattened = 1 << 20;

/** The bytes of a value's members if each were an item, named by the value's name and a number. */
function flatSizeOf(name: string, json: string): number {
  const sizes: number[] = [];
  const collect = (value: unknown): void => {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      sizes.push(primitiveBytes(value));
    else if (typeof value === 'object' && value !== null) {
      for (const [member, inner] of Object.entries(value)) {
        if (member === '$hex') sizes.push(String(inner).length / 2);
        else if (!/^\$(?!items|entries|rows)/.test(member)) collect(inner);
      }
    }
  };
  collect(JSON.parse(json));
  // The first member takes the place of the item itself.
  return Math.max(
    1,
    sumOf(sizes.entries(), ([at, size]) => size + (at && stringBytes(name + String(at)) + 4)),
  );
}

function itemOf(entry: Entry, study: AspNetStudy): Item {
  const json = study.replica.value(entry.id);
  const isEnum = /^\{"\$type":"[^"]*","value__":/.test(json);
  const object = entry.marks & marks.object ? (isEnum ? 'struct' : 'object') : 'primitive';
  const kind = entry.marks & marks.damaged ? 'damaged' : object;
  const isKnown = object !== 'primitive' && json.length <= longestFlattened && !isRedacted(study.replica);
  const { type } = detailsOf(entry);
  return {
    ...storedName(entry.key, study),
    // A null name is stored as an empty one, and a session may have both.
    ...(entry.marks & marks.unnamed && { name: '\0' }),
    kind,
    type: type === undefined ? code('null') : typeName(type),
    size: entry.size,
    flatSize: isKnown ? flatSizeOf(entry.key, json) : undefined,
    value: secret(json.slice(0, valueLength)),
    edits: 0,
  };
}

export const itemLimit = 10_000;

/** Static objects are not in the collection, and count only towards the blob's size. */
export const itemsOf = (session: Session, study: AspNetStudy): Item[] =>
  [
    ...study.replica.entries({
      owner: session.owner,
      where: `e.details ->> 'session' = ? AND e.marks & ? = 0`,
      params: [session.id, marks.static],
      orderBy: 'e.id',
      limit: itemLimit,
    }),
  ].map((entry) => itemOf(entry, study));

/** What makes the simulated blob as large as the captured one. */
export const blobOf = (
  { size, storedSize }: Session,
  items: Item[],
): Pick<Stored, 'extraBytes' | 'compression'> => ({
  extraBytes: size - bytesOf(items, 'SQLServer'),
  compression: size > 0 ? storedSize / size : 1,
});

/** The lock and expiry as they were captured, with the capture time as `now`. */
export function stateOf(session: Session, study: AspNetStudy, now: number): Partial<Stored> {
  const { expires, locked, lockDate, lockExpires, lockCookie, uninitialized } = session;
  const captured = study.capturedAt[session.store];
  const since = lockDate ?? (lockExpires ?? captured) - study.executionTimeout;
  return {
    ...(expires !== null && { expires: now + expires - captured }),
    lock: locked ? { since: now + since - captured, holder: null } : null,
    lockCookie: lockCookie ?? 1,
    placeholder: uninitialized === 1,
  };
}

export const timeoutOf = ({ timeout }: Session): Partial<Stored> =>
  timeout === null ? {} : { timeout: timeout * second };
