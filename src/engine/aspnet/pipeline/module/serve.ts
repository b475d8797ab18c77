import { defineMessages } from '../../../model/message.ts';
import { second } from '../../../model/wall-time.ts';
import type { Process } from '../clock.ts';
import { acquire } from './acquire.ts';
import { serveCore } from './core.ts';
import { handle, handleWithoutSession, usesSession } from './handler.ts';
import { deliverCookie, identify } from './identify.ts';
import { release } from './release.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.serve', {
  off: {
    en: 'Session state is off, so the module does nothing.',
    ja: 'セッション状態が無効のため、モジュールは何もしません。',
  },
  noId: {
    en: 'With no session access and no id, the store is not called.',
    ja: 'セッションを使わず ID もないため、保存先は呼び出しません。',
  },
  skipped: {
    en: 'The id manager returns null, so the store is not called and the expiry is not renewed.',
    ja: 'ID マネージャが null を返すため、保存先は呼び出さず、期限も延長しません。',
  },
  brokenLinks: {
    en: 'The id manager returns null, so links and redirects in this response lack the id.',
    ja: 'ID マネージャが null を返すため、この応答のリンクやリダイレクトから ID が抜け落ちます。',
  },
  touch: {
    en: 'It has no session access, yet calls the store to renew the expiry. Locks do not delay that.',
    ja: 'セッションは使いませんが、期限を延長するために保存先を呼び出します。ロックの影響は受けません。',
  },
  noSession: {
    en: 'The handler uses Session without access to it, and fails: Page.Session throws, and HttpContext.Session is null.',
    ja: 'セッションが無効な設定で Session を使うため、エラーになります（Page.Session は例外、HttpContext.Session は null）。',
  },
  isNew: { en: 'The session is new.', ja: '新しいセッションです。' },
  started: {
    en: 'The session is new, so Session_Start runs.',
    ja: '新しいセッションのため、Session_Start が実行されます。',
  },
  withdrawn: {
    en: 'Nothing was saved, so no cookie is sent, and the next request gets another id.',
    ja: '何も保存しなかったため Cookie は送られず、次のリクエストでは別の ID になります。',
  },
});

const recently = 30 * second;

function* touch(visit: Visit): Process {
  const { config, clock, lastCalls, store } = visit.world;
  const isRecent = clock.now - (lastCalls.get(visit.place) ?? -Infinity) < recently;
  if (!visit.id) visit.tell(say.noId());
  else if (config.idManager === 'skip' || (config.idManager === 'skip-recent' && isRecent)) {
    visit.tell(say.skipped());
    if (visit.inUrl) visit.tell(say.brokenLinks(), 'notable');
  } else {
    if (visit.stored) store.renew(visit.stored);
    visit.tell(say.touch(), 'plain', visit.procedure('TempResetTimeout'));
    yield* visit.call();
  }
}

function* serveWithoutSession(visit: Visit): Process {
  if (visit.world.config.mode === 'Off') visit.tell(say.off());
  else yield* touch(visit);
  if (usesSession(visit.request)) visit.fail('error', say.noSession());
  else yield* handleWithoutSession(visit);
}

function* serveWithSession(visit: Visit): Process {
  const session = yield* acquire(visit);
  if (!session) return;
  if (visit.isNew) visit.tell(visit.world.config.sessionStart ? say.started() : say.isNew());
  yield* release(visit, session, yield* handle(visit, session));
}

/** One request, from its arrival to its response. */
export function* serve(visit: Visit): Process {
  const { config, clock } = visit.world;
  if (config.mode !== 'Off') identify(visit);
  visit.look('before');
  if (config.mode === 'Core') yield* serveCore(visit);
  else if (config.mode === 'Off' || visit.request.access === 'False') yield* serveWithoutSession(visit);
  else yield* serveWithSession(visit);
  if (visit.addsCookie && visit.id) {
    if (visit.saved) deliverCookie(visit, visit.id);
    else visit.tell(say.withdrawn(), 'notable');
  }
  visit.look('after');
  visit.endMs = clock.busy;
}
