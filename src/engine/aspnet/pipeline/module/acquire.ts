import { bytes, defineMessages } from '../../../model/message.ts';
import type { Process } from '../clock.ts';
import { bytesOf, type Items } from '../items.ts';
import type { SessionId, Stored } from '../store.ts';
import { awaitLock } from './lock.ts';
import { explainMissing } from './missing.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.acquire', {
  cookie: {
    en: 'Makes {id}, adds the cookie, and goes on with a session that is not stored or locked.',
    ja: '{id} を発行して Cookie を追加し、未保存でロックもないセッションで処理を続けます。',
  },
  redirect: {
    en: 'Makes {id}, and redirects to the URL that holds it.',
    ja: '{id} を発行し、それを含む URL へリダイレクトします。',
  },
  placeholder: { en: 'Stores an empty placeholder under {id}.', ja: '{id} で空の仮セッションを保存します。' },
  unstored: {
    en: 'Goes on under the same id, with a new session that is not stored.',
    ja: '同じ ID のまま、未保存の新しいセッションで処理を続けます。',
  },
  revived: {
    en: 'The row has expired, but no job has deleted it, so the fetch revives it.',
    ja: '行は期限切れですが、ジョブで削除されていないため、取得によって復活します。',
  },
  locked: {
    en: 'Fetches the session ({size}), renews its expiry, and locks it with lock cookie {cookie}.',
    ja: 'セッション（{size}）を取得して期限を延長し、ロックします（ロック Cookie は {cookie}）。',
  },
  unlocked: {
    en: 'Fetches the session ({size}) and renews its expiry. It takes no lock, and delays nobody.',
    ja: 'セッション（{size}）を取得して期限を延長します。ロックは取らないため、ほかのリクエストを待たせません。',
  },
  live: { en: 'live objects', ja: 'メモリ上のオブジェクト' },
});

/** The session as one request holds it. */
export interface Held {
  id: SessionId;
  items: Items;
  timeout: number;
  /** What was fetched, with its lock cookie and number of saves at the time. Null for an unstored session. */
  from: { session: Stored; lockCookie: number; saves: number } | null;
}

export function unstored(visit: Visit, id: SessionId): Held {
  visit.isNew = true;
  return { id, items: new Map(), timeout: visit.world.config.timeout, from: null };
}

/** In the process, requests share the stored collection; but an empty one is not stored, so each gets its own. */
export function held({ world }: Visit, session: Stored): Held {
  const { id, items, timeout, lockCookie, saves } = session;
  const shared = world.config.live && items.size > 0;
  world.store.renew(session);
  return {
    id,
    items: shared ? items : new Map(items),
    timeout,
    from: { session, lockCookie, saves: saves.length },
  };
}

function* storePlaceholder(visit: Visit, id: SessionId): Process {
  const { store, config } = visit.world;
  if (!visit.stored) store.insert(id, visit.request.server, { placeholder: true });
  visit.tell(say.placeholder({ id: id.label }), 'plain', visit.procedure('TempInsertUninitializedItem'));
  yield* visit.call({ written: bytesOf([], config.mode) });
}

function* redirect(visit: Visit): Process<SessionId> {
  const id = (visit.id = visit.browser.address.id = visit.world.newId());
  visit.redirects++;
  visit.tell(say.redirect({ id: id.label }));
  if (visit.world.config.regenerateExpiredSessionId) yield* storePlaceholder(visit, id);
  return id;
}

/** Null if the store has no such session, or the request failed while it waited. */
function* fetch(visit: Visit, id: SessionId): Process<Held | null> {
  const { config, clock, store } = visit.world;
  const writes = visit.request.access === 'True';
  const name = writes ? 'TempGetStateItemExclusive3' : 'TempGetStateItem3';
  yield* awaitLock(visit, name);
  if (visit.status !== 'ok') return null;
  const session = visit.stored;
  if (!session) {
    explainMissing(visit, id, visit.procedure(name));
    yield* visit.call();
    return null;
  }
  if (session.expires < clock.now) visit.tell(say.revived(), 'notable');
  visit.holdsLock = writes && !config.allowConcurrentRequests;
  if (visit.holdsLock)
    [session.lock, session.lockCookie] = [{ since: clock.now, holder: visit }, session.lockCookie + 1];
  [visit.isNew, session.placeholder] = [session.placeholder, false];
  const [own, read] = [held(visit, session), store.sizeOf(session)];
  const params = { size: config.live ? say.live() : bytes(read), cookie: session.lockCookie };
  visit.tell((visit.holdsLock ? say.locked : say.unlocked)(params), 'plain', visit.procedure(name));
  yield* visit.call({ read });
  return own;
}

/** Gets a session for a request that has access to one. Null if the request failed instead. */
export function* acquire(visit: Visit): Process<Held | null> {
  const { cookieless, regenerateExpiredSessionId: regenerates } = visit.world.config;
  if (!visit.id && !visit.inUrl) {
    visit.id = visit.world.newId();
    visit.addsCookie = true;
    visit.tell(say.cookie({ id: visit.id.label }));
    return unstored(visit, visit.id);
  }
  const adopts = visit.request.access === 'True' && !(cookieless === 'UseUri' && regenerates);
  for (let id = visit.id ?? (yield* redirect(visit)); ; id = yield* redirect(visit)) {
    let session = yield* fetch(visit, id);
    if (!session && visit.status === 'ok' && adopts) {
      yield* storePlaceholder(visit, id);
      session = yield* fetch(visit, id);
    }
    if (session || visit.status !== 'ok') return session;
    if (!visit.inUrl || !regenerates) {
      visit.tell(say.unstored());
      return unstored(visit, id);
    }
  }
}
