import { defineMessages } from '../../../model/message.ts';
import type { Process } from '../clock.ts';
import type { Held } from './acquire.ts';
import { formatted, pick, type Use } from './handler.ts';
import { isHonoured, save } from './save.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.release', {
  unused: {
    en: 'The new session was not used, so nothing is stored.',
    ja: '新しいセッションは使われなかったため、何も保存しません。',
  },
  abandoned: {
    en: 'Abandon deletes the session. The browser keeps its id.',
    ja: 'Abandon によりセッションを削除します。ブラウザの ID はそのまま残ります。',
  },
  abandonedUnstored: {
    en: 'The session is abandoned before it was ever stored.',
    ja: 'セッションは、一度も保存されないまま破棄されます。',
  },
  abandonIgnored: {
    en: 'Another request has locked the session since, so the store ignores Abandon. No error is raised.',
    ja: 'ほかのリクエストがあとからロックを取ったため、Abandon は無視されます。エラーにはなりません。',
  },
  sessionEnd: {
    en: 'The session is abandoned, and Session_End runs.',
    ja: 'セッションが破棄され、Session_End が実行されます。',
  },
  readOnly: {
    en: 'A ReadOnly request has nothing to save or unlock.',
    ja: 'ReadOnly のリクエストは、保存もロックの解除も行いません。',
  },
  lostReadOnly: {
    en: 'A ReadOnly request saves nothing, so its change is lost, with no error.',
    ja: 'ReadOnly のリクエストは保存しないため、変更はエラーにならないまま失われます。',
  },
  lostByError: {
    en: 'Nothing is saved after an error, so its change is lost.',
    ja: '例外のあとは保存されないため、変更は失われます。',
  },
  keptLive: {
    en: 'Nothing is saved, yet the change stays, since it was made to the live objects. Any other mode loses it.',
    ja: '保存はされませんが、メモリ上のオブジェクトを直接変更したため変更は残ります。ほかのモードでは失われます。',
  },
  unserializable: {
    en: '{name} cannot be serialized, so the save fails with an error.',
    ja: '{name} はシリアル化できないため、保存がエラーになります。',
  },
  unlocked: {
    en: 'Only unlocks the session. That is still a call, but carries no items.',
    ja: 'ロックの解除だけを行います。呼び出しは 1 回必要ですが、項目は送りません。',
  },
  nothing: { en: 'There is nothing to save or unlock.', ja: '保存する内容も、解除するロックもありません。' },
});

function* abandon(visit: Visit, session: Held): Process {
  const { stored, world } = visit;
  const command = visit.procedure('TempRemoveStateItem');
  if (!session.from) visit.tell(say.abandonedUnstored());
  else if (stored && !isHonoured(visit, session, stored)) visit.lose(say.abandonIgnored(), command);
  else {
    if (stored) world.store.remove(stored, 'abandoned');
    visit.tell(say.abandoned(), 'plain', command);
  }
  visit.sessionEnd = world.config.live && !visit.lost;
  if (visit.sessionEnd) visit.tell(say.sessionEnd());
  if (session.from) yield* visit.call();
}

function* unlock(visit: Visit): Process {
  const { stored, world } = visit;
  if (!visit.holdsLock) {
    visit.tell(say.nothing());
    return;
  }
  if (stored?.lock?.holder === visit) {
    stored.lock = null;
    world.store.renew(stored);
  }
  visit.tell(say.unlocked(), 'plain', visit.procedure('TempReleaseStateItemExclusive'));
  yield* visit.call();
}

function leaveUnsaved(visit: Visit, session: Held, use: Use, why: typeof say.lostByError): void {
  if (use.changed.size === 0) return;
  if (visit.stored?.items === session.items) visit.tell(say.keptLive(), 'notable');
  else visit.lose(why());
}

/** What the module does after the handler. The first case that fits is taken. */
export function* release(visit: Visit, session: Held, use: Use): Process {
  const { request, world } = visit;
  const { sessionStart, live } = world.config;
  const isUsed = visit.dirty || request.staticObject;
  if (!session.from && !isUsed && !sessionStart) {
    visit.tell(say.unused());
    return;
  }
  if (request.abandon) {
    yield* abandon(visit, session);
    return;
  }
  if (request.access === 'ReadOnly' && !(visit.isNew && !visit.inUrl && sessionStart)) {
    visit.tell(say.readOnly());
    leaveUnsaved(visit, session, use, say.lostReadOnly);
    return;
  }
  if (visit.status === 'ok' && (!session.from || isUsed || use.timeoutChanged)) {
    const opened = live ? [] : pick(session, use.opened);
    const unfit = opened.find(({ kind }) => kind === 'unserializable');
    if (!unfit) {
      yield* visit.format(formatted(opened));
      yield* save(visit, session, use);
      return;
    }
    visit.fail('error', say.unserializable({ name: unfit.label }));
  }
  leaveUnsaved(visit, session, use, say.lostByError);
  yield* unlock(visit);
}
