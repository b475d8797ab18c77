import { bytes, defineMessages } from '../../../model/message.ts';
import type { Process } from '../clock.ts';
import { held, unstored, type Held } from './acquire.ts';
import { handle, handleWithoutSession, usesSession } from './handler.ts';
import { explainMissing } from './missing.ts';
import { save } from './save.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.core', {
  loaded: {
    en: 'Loads the session ({size}) on first use. ASP.NET Core has no locks and no access levels.',
    ja: '最初に使う時点でセッション（{size}）を読み込みます。ASP.NET Core にはロックも ReadOnly の区別もありません。',
  },
  renewed: {
    en: 'Nothing was set or removed, so the request only renews the timeout.',
    ja: '設定も削除もしていないため、期限の延長だけを行います。',
  },
});

function* load(visit: Visit): Process<Held> {
  const { stored, world } = visit;
  if (visit.id && !stored) explainMissing(visit, visit.id);
  visit.addsCookie = !visit.id;
  visit.id ??= world.newId();
  const read = stored ? world.store.sizeOf(stored) : 0;
  const session = stored ? held(visit, stored) : unstored(visit, visit.id);
  visit.tell(say.loaded({ size: bytes(read) }));
  yield* visit.call({ read });
  return session;
}

/** ASP.NET Core's middleware, which commits even after an error. */
export function* serveCore(visit: Visit): Process {
  if (usesSession(visit.request)) {
    const session = yield* load(visit);
    const use = yield* handle(visit, session);
    if (visit.dirty) {
      yield* save(visit, session, use);
      return;
    }
  } else yield* handleWithoutSession(visit);
  if (visit.stored) visit.world.store.renew(visit.stored);
  visit.tell(say.renewed());
  yield* visit.call();
}
