import { bytes, defineMessages } from '../../../model/message.ts';
import type { Process } from '../clock.ts';
import { bytesOf } from '../items.ts';
import type { Stored } from '../store.ts';
import type { Held } from './acquire.ts';
import { pick, type Use } from './handler.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.save', {
  whole: { en: 'Saves the whole session ({size}).', ja: 'セッション全体（{size}）を保存します。' },
  unlocking: {
    en: 'Saves the whole session ({size}) and unlocks it, in one call.',
    ja: '1 回の呼び出しで、セッション全体（{size}）の保存とロックの解除を行います。',
  },
  items: {
    en: 'Saves only the dirty items ({size}), and frees any lock, in one call.',
    ja: '1 回の呼び出しで、変更済みの項目だけ（{size}）を保存し、ロックがあれば解除します。',
  },
  live: {
    en: 'Keeps the live objects in the process, and frees any lock.',
    ja: 'オブジェクトをそのままプロセス内に保持し、ロックがあれば解除します。',
  },
  ignored: {
    en: 'Its lock was taken over or has lapsed, so the store ignores the save. No error is raised.',
    ja: 'ロックが強制解除されたか失効しているため、保存は無視されます。エラーにはなりません。',
  },
  ignoredLive: {
    en: 'Its lock was taken over, so the save is ignored; but the live objects have changed already.',
    ja: 'ロックが強制解除されたため保存は無視されますが、メモリ上のオブジェクトはすでに変更されています。',
  },
  gone: {
    en: 'The session has gone meanwhile, so the store ignores the save. No error is raised.',
    ja: '処理中にセッションがなくなったため、保存は無視されます。エラーにはなりません。',
  },
  overwritten: {
    en: 'Step {step} saves an older copy of the session afterwards, and this change is lost.',
    ja: 'このあとステップ {step} が古い内容をもとに保存するため、この変更は失われます。',
  },
});

/** The longest blob that fits SessionItemShort. */
const shortBlob = 7000;

/** Whether the store honours a save, unlock or delete that quotes the request's lock cookie. */
export function isHonoured(visit: Visit, { from }: Held, stored: Stored): boolean {
  const { saveNeeds, allowConcurrentRequests } = visit.world.config;
  if (allowConcurrentRequests) return true;
  const isCurrent = stored === from?.session && stored.lockCookie === from.lockCookie;
  if (saveNeeds === 'no-rival') return isCurrent || !stored.lock;
  return isCurrent && (saveNeeds === 'cookie' || !visit.holdsLock || stored.lock !== null);
}

function write(visit: Visit, session: Held, use: Use, stored: Stored): void {
  const { config, store } = visit.world;
  const unseen = stored.saves.slice(stored === session.from?.session ? session.from.saves : 0);
  const isShared = stored.items === session.items;
  for (const { visit: other, keys } of isShared ? [] : unseen) {
    if (!other.lost && (!config.perItem || [...keys].some((key) => use.dirty.has(key))))
      other.lose(say.overwritten({ step: visit.step + 1 }));
  }
  if (!config.perItem) stored.items = session.items;
  else {
    for (const key of use.dirty) {
      const item = session.items.get(key);
      if (item) stored.items.set(key, item);
      else stored.items.delete(key);
    }
  }
  if (use.changed.size > 0) stored.saves.push({ visit, keys: use.changed });
  Object.assign(stored, { timeout: session.timeout, lock: null, placeholder: false });
  store.renew(stored);
  visit.saved = true;
}

export function* save(visit: Visit, session: Held, use: Use): Process {
  const { config, store } = visit.world;
  const { from } = session;
  const carried = config.perItem ? pick(session, use.dirty) : [...session.items.values()];
  const written = from ? store.sizeOf(from.session, carried) : bytesOf(carried, config.mode);
  const command = visit.procedure(
    `Temp${from ? 'Update' : 'Insert'}StateItem${written > shortBlob ? 'Long' : 'Short'}`,
  );
  const found = visit.stored;
  const isTaken = found
    ? !from || isHonoured(visit, session, found)
    : !from || config.saveNeeds === 'no-rival';
  if (isTaken) {
    write(visit, session, use, found ?? store.insert(session.id, visit.request.server, {}));
    const whole = visit.holdsLock ? say.unlocking : say.whole;
    visit.tell(
      (config.live ? say.live : config.perItem ? say.items : whole)({ size: bytes(written) }),
      'plain',
      command,
    );
  } else if (found?.items === session.items) visit.tell(say.ignoredLive(), 'notable');
  else if (use.changed.size > 0) visit.lose(found ? say.ignored() : say.gone(), command);
  else visit.tell(found ? say.ignored() : say.gone(), 'notable', command);
  yield* visit.call({ written });
}
