import { defineMessages, duration } from '../../../model/message.ts';
import type { Process } from '../clock.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.lock', {
  held: {
    en: 'Step {step} holds the lock, so the request tries again every 500 ms.',
    ja: 'ステップ {step} がロックを保持しているため、500 ms ごとに再試行します。',
  },
  heldBefore: {
    en: 'The session has been locked for {age}, so the request tries again every 500 ms.',
    ja: 'セッションは {age}前からロックされているため、500 ms ごとに再試行します。',
  },
  freed: {
    en: 'The lock is as old as executionTimeout ({limit}). The request frees it, and tries again at its next poll.',
    ja: 'ロックの保持時間が executionTimeout（{limit}）に達したため、強制的に解除し、次のポーリングで再試行します。',
  },
  free: {
    en: 'Poll {polls, number} finds the lock free. There is no queue: whoever polls first goes first.',
    ja: '{polls, number} 回目のポーリングでロックが空いていました。順番待ちはなく、先にポーリングしたリクエストが進みます。',
  },
  timedOut: {
    en: 'It has waited past its own executionTimeout ({limit}), and ends in “Request timed out”.',
    ja: '待ち時間が executionTimeout（{limit}）を超えたため、「要求がタイムアウトしました」で終了します。',
  },
  queueFull: {
    en: '{limit, number} requests of this process already wait for the session, so this one fails (aspnet:RequestQueueLimitPerSession).',
    ja: 'このプロセスでは同じセッションをすでに {limit, number} 件が待っているため、エラーになります（aspnet:RequestQueueLimitPerSession）。',
  },
});

const pollInterval = 500;
const triesShown = 40;

/** Polls until the session is not locked, or the request fails. Every try renews the expiry. */
function* poll(visit: Visit): Process {
  const { config, clock, store } = visit.world;
  const [firstTry, limit] = [clock.now, duration(config.executionTimeout)];
  for (let session = visit.stored; session?.lock; session = visit.stored) {
    store.renew(session);
    if (visit.triesMs.length < triesShown) visit.triesMs.push(clock.busy);
    const frees = store.isStale(session);
    const isLate = !frees && !config.debug && clock.now - firstTry > config.executionTimeout;
    if (frees) {
      session.lock = null;
      visit.tell(say.freed({ limit }), 'notable', visit.procedure('TempReleaseStateItemExclusive'));
      yield* visit.call({}, 'wait');
    }
    yield* visit.call({}, 'wait');
    if (isLate) {
      visit.fail('timed-out', say.timedOut({ limit }));
      return;
    }
    const due = Math.floor((clock.now - firstTry) / pollInterval + 1e-6) + 1;
    yield* visit.spend('wait', firstTry + due * pollInterval - clock.now);
    visit.polls++;
  }
  visit.tell(say.free({ polls: visit.polls }));
}

/** Waits for a writer, as ReadOnly requests do too. Sets the status if the request fails instead. */
export function* awaitLock(visit: Visit, fetch: string): Process {
  const { config, clock, waiting } = visit.world;
  const lock = visit.stored?.lock;
  if (!lock || config.allowConcurrentRequests) return;
  const { holder, since } = lock;
  const held = holder
    ? say.held({ step: holder.step + 1 })
    : say.heldBefore({ age: duration(clock.now - since) });
  const others = waiting.get(visit.place) ?? 0;
  if (config.queueLimit > 0 && others >= config.queueLimit) {
    yield* visit.call();
    visit.fail('queue-full', say.queueFull({ limit: config.queueLimit }));
    return;
  }
  visit.tell(held, 'plain', visit.procedure(fetch));
  waiting.set(visit.place, others + 1);
  yield* poll(visit);
  waiting.set(visit.place, (waiting.get(visit.place) ?? 1) - 1);
}
