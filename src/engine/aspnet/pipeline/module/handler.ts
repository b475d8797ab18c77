import { bytes, defineMessages } from '../../../model/message.ts';
import { shown } from '../../../model/tagged.ts';
import { minute } from '../../../model/wall-time.ts';
import type { Process } from '../clock.ts';
import { itemName } from '../from-case.ts';
import { edited, sumOf, valueOf, type Item } from '../items.ts';
import type { Request } from '../script/request-fields.ts';
import type { Held } from './acquire.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.handler', {
  absent: { en: 'Reads {name}: there is no such item.', ja: '{name} を読み取りますが、項目がありません。' },
  clean: {
    en: 'Reads {name} ({size}). The session stays clean.',
    ja: '{name}（{size}）を読み取ります。変更済みとは見なされません。',
  },
  dirty: {
    en: 'Reads {name} ({size}). It is not a primitive, so merely reading it makes the session dirty.',
    ja: '{name}（{size}）を読み取ります。基本型ではないため、読むだけでセッションは変更済みと見なされます。',
  },
  damaged: {
    en: '{name} cannot be deserialized, and reading it throws.',
    ja: '{name} は逆シリアル化できず、読み取りで例外になります。',
  },
  enumerated: {
    en: 'Looping over the session deserializes every item ({size}), without making it dirty.',
    ja: 'セッションを列挙すると、全項目（{size}）が逆シリアル化されます。変更済みとは見なされません。',
  },
  unread: {
    en: '{count, plural, one {# item was} other {# items were}} not read, and stayed serialized ({size}).',
    ja: '読み取らなかった {count, number} 項目（{size}）は、シリアル化されたままです。',
  },
  wrote: {
    en: 'Writes {names}, which makes the session dirty.',
    ja: '{names} を書き換えるため、セッションは変更済みと見なされます。',
  },
  cleared: {
    en: 'Clears the session, which makes it dirty.',
    ja: 'すべての項目を削除するため、セッションは変更済みと見なされます。',
  },
  throws: { en: 'The handler ends in an unhandled error.', ja: 'ハンドラが未処理の例外で終了します。' },
});

/** What a handler did to the session, by key. */
export interface Use {
  /** Deserialized or assigned, and so serialized again by a save. */
  opened: Set<string>;
  /** Counted as dirty, and really changed. */
  dirty: Set<string>;
  changed: Set<string>;
  timeoutChanged: boolean;
}

export const usesSession = (request: Request): boolean =>
  [request.read, request.change, request.set, request.remove].some(
    (names) => Object.keys(names ?? {}).length > 0,
  ) ||
  request.timeout !== undefined ||
  request.clear ||
  request.enumerate ||
  request.abandon ||
  request.staticObject;

export const formatted = (items: Item[]): number =>
  sumOf(items, ({ kind, size }) => (kind === 'primitive' ? 0 : size));

export const pick = ({ items }: Held, keys: Iterable<string>): Item[] =>
  [...keys].flatMap((key) => items.get(key) ?? []);

function readAll(visit: Visit, session: Held, use: Use): void {
  const { world, request } = visit;
  const { mode, perItem, live } = world.config;
  const names = new Set([...(request.read ?? []), ...(request.change ?? [])]);
  world.clock.spend(names.size);
  if (request.enumerate && !live) {
    for (const key of session.items.keys()) use.opened.add(key);
    visit.tell(say.enumerated({ size: bytes(sumOf(session.items.values(), ({ size }) => size)) }));
  }
  for (const typed of names) {
    const [key, name] = [world.keyOf(typed), itemName(typed, world.study).label];
    const item = session.items.get(key);
    visit.values.push([name, item ? valueOf(item) : shown('null')]);
    if (!item) {
      visit.tell(say.absent({ name }));
      continue;
    }
    use.opened.add(key);
    const dirties = mode !== 'Core' && item.kind !== 'primitive' && !(perItem && item.kind === 'struct');
    if (dirties) use.dirty.add(key);
    if (item.kind !== 'damaged')
      visit.tell((dirties ? say.dirty : say.clean)({ name, size: bytes(item.size) }));
  }
  const damaged = pick(session, use.opened).find(({ kind }) => kind === 'damaged');
  if (damaged) visit.fail('error', say.damaged({ name: damaged.label }));
}

function writeAll(visit: Visit, session: Held, use: Use, read: Map<string, Item>): void {
  const { world, request } = visit;
  const { items } = session;
  // ASP.NET Core has no Abandon, and applications call Clear instead.
  if (request.clear || (request.abandon && world.config.mode === 'Core')) {
    for (const key of items.keys()) use.changed.add(key);
    items.clear();
    visit.dirty = true;
    visit.tell(say.cleared());
  }
  for (const key of (request.change ?? []).map((name) => world.keyOf(name))) {
    const item = read.get(key);
    // An object is changed where it lies; a primitive is worked out from what was read, and assigned.
    if (item) items.set(key, edited(item.kind === 'primitive' ? item : (items.get(key) ?? item)));
    if (item) use.changed.add(key);
  }
  for (const key of world.assign(items, request.set ?? {})) use.changed.add(key);
  const removed = (request.remove ?? []).map((name) => ({ name, key: world.keyOf(name) }));
  for (const { key } of removed) if (items.delete(key)) use.changed.add(key);
  for (const key of use.changed) for (const keys of [use.opened, use.dirty]) keys.add(key);
  const names = [...pick(session, use.changed), ...removed.map(({ name }) => itemName(name, world.study))];
  if (names.length > 0) visit.tell(say.wrote({ names: names.slice(0, 20).map(({ label }) => label) }));
  visit.dirty ||= removed.length > 0;
  if (request.timeout === undefined || world.config.mode === 'Core') return;
  use.timeoutChanged = request.timeout * minute !== session.timeout;
  session.timeout = request.timeout * minute;
}

/** The handler reads as it begins, and writes as it ends. */
export function* handle(visit: Visit, session: Held): Process<Use> {
  const { request, world } = visit;
  const use: Use = { opened: new Set(), dirty: new Set(), changed: new Set(), timeoutChanged: false };
  readAll(visit, session, use);
  const read = new Map(session.items);
  if (!world.config.live && world.config.mode !== 'Core') {
    const [opened, unread] = [pick(session, use.opened), [...read].filter(([key]) => !use.opened.has(key))];
    visit.cost.bytesDeserialized = sumOf(opened, ({ size }) => size);
    if (unread.length > 0)
      visit.tell(say.unread({ count: unread.length, size: bytes(sumOf(unread, ([, { size }]) => size)) }));
    yield* visit.format(formatted(opened));
  }
  if (visit.status !== 'ok') return use;
  yield* visit.spend('work', request.work);
  writeAll(visit, session, use, read);
  visit.dirty ||= use.dirty.size > 0;
  if (request.throws) visit.fail('error', say.throws());
  return use;
}

export function* handleWithoutSession(visit: Visit): Process {
  yield* visit.spend('work', visit.request.work);
  if (visit.request.throws) visit.fail('error', say.throws());
}
