import { common } from '../../../../../resources/texts/common.ts';
import { bytes, defineMessages, duration } from '../../../model/message.ts';
import { amount, flag, optional, suggesting, text } from '../../../model/script-fields.ts';
import { refuse } from '../../../model/script-reading.ts';
import { plain } from '../../../model/tagged.ts';
import { second } from '../../../model/wall-time.ts';
import type { Session } from '../../sessions.ts';
import type { AspNetStudy } from '../../study.ts';
import { blobOf, findSession, itemLimit, itemsOf, stateOf, timeoutOf } from '../from-case.ts';
import { snapshot } from '../journal.ts';
import { usesUrl } from '../module/identify.ts';
import type { Stored } from '../store.ts';
import type { World } from '../world.ts';
import { defineOperation } from './operation.ts';
import { browserField, serverField, valuesField } from './request-fields.ts';

const say = defineMessages('aspnet.start', {
  from: { en: 'Session of the case', ja: 'ケース内のセッション' },
  items: common.items,
  asCaptured: { en: 'Keep its lock and expiry as captured', ja: '取得時のロックと有効期限を引き継ぐ' },
  lockedFor: { en: 'Locked for (s)', ja: 'ロックの経過時間（秒）' },
  unknown: { en: 'The case holds no such session.', ja: '指定されたセッションは、ケースにありません。' },
  open: {
    en: 'Start from the case that holds it, or list the items under “items”.',
    ja: 'そのセッションを含むケースから実行するか、items に項目を列挙してください。',
  },
  unfit: {
    en: 'That session is damaged, or has more than {limit, number} items.',
    ja: 'このセッションは破損しているか、項目が {limit, number} 個を超えています。',
  },
});

function capturedSession(study: AspNetStudy, typed: string, step: number): Session {
  const session = findSession(study, typed) ?? refuse(step, 'from', say.unknown(), say.open());
  if (session.damage || session.items > itemLimit) refuse(step, 'from', say.unfit({ limit: itemLimit }));
  return session;
}

function copyOf(world: World, captured: Session, asCaptured: boolean): Partial<Stored> {
  const { study, config, clock } = world;
  const [own, items] = [itemsOf(captured, study), new Map() as Stored['items']];
  clock.spend(own.length * 5);
  for (const item of own) world.put(items, item);
  const isBlob =
    captured.layout === 'sql-server' && (config.mode === 'SQLServer' || config.mode === 'StateServer');
  return {
    items,
    ...(!config.timeoutGiven && timeoutOf(captured)),
    ...(isBlob && blobOf(captured, own)),
    ...(asCaptured && stateOf(captured, study, clock.now)),
  };
}

export const session = defineOperation({
  op: 'session',
  group: 'store',
  title: { en: 'Start with a session', ja: 'セッションを用意する' },
  help: {
    en: "Puts a session in the store and its id in a browser. It holds the items listed here, on top of those of the case's session, if one is named.",
    ja: '保存先にセッションを置き、その ID をブラウザに持たせます。ケース内のセッションを指定すると、その項目、型、サイズを引き継ぎます。',
  },
  fields: {
    from: optional(suggesting('owner', text(say.from(), 'session-1'))),
    asCaptured: flag(say.asCaptured()),
    items: valuesField(say.items()),
    lockedFor: optional(amount(say.lockedFor(), 60, 1e9)),
    browser: browserField,
    server: optional(serverField, 1),
  },
  texts: {
    stored: {
      en: 'Browser {browser} has session {id}: {count, plural, one {# item} other {# items}}, {size}.',
      ja: 'ブラウザ {browser} のセッションは {id} です（{count, number} 項目、{size}）。',
    },
    locked: {
      en: 'The session has been locked for {age}.',
      ja: 'セッションは {age}前からロックされています。',
    },
  },
  happen(journal, { from, asCaptured, items = {}, lockedFor, browser: name, server }, texts, step) {
    const { world } = journal;
    const { study, store, clock } = world;
    const captured = from === undefined ? undefined : capturedSession(study, from, step);
    const id = captured ? { text: captured.owner, label: study.names.owner(captured.owner) } : world.newId();
    const stored = store.insert(id, server, captured ? copyOf(world, captured, asCaptured) : {});
    world.assign(stored.items, items);
    if (lockedFor !== undefined) stored.lock = { since: clock.now - lockedFor * second, holder: null };
    if (world.config.mode === 'Core') stored.lock = null;

    const browser = world.browser(name);
    browser.address = { marked: browser.cookies === 'refused' };
    if (usesUrl(world, browser)) browser.address.id = id;
    else if (browser.cookies === 'accepted') [browser.cookie, browser.cookieFrom] = [id, undefined];

    const [count, size] = [stored.items.size, store.sizeOf(stored)];
    journal.tell(texts.stored({ browser: plain(name), id: id.label, count, size: bytes(size) }));
    if (stored.lock) journal.tell(texts.locked({ age: duration(clock.now - stored.lock.since) }), 'notable');
    journal.after = [snapshot(world, stored)];
    return { sessionId: id.label, items: count, size };
  },
});
