import { defineCause, type Sign } from '../cause.ts';
import type { Inquiry } from '../inquiry.ts';
import { outlasts } from '../idleness.ts';
import { awaiting, logged, shown } from '../recorded-signs.ts';
import { absent, isOfCore, settingLine } from '../signs.ts';

/** Sessions that were captured from a store are not in a process's memory. */
const isShared = ({ core, hasStore }: Inquiry) =>
  core?.cache.value === 'shared' || (hasStore && core?.cache.value !== 'memory');

/** Whether every cookie that came found its session, by logs that would have said otherwise. */
export const missesNone = ({ log, hasEveryLog }: Inquiry): boolean =>
  log.showsMisses && hasEveryLog && log.misses.length === 0;

const memoryLine = ({ core }: Inquiry) =>
  core?.cache.value === 'memory' ? [settingLine(core.cache, 'AddDistributedMemoryCache')] : [];

export const twoNodes = defineCause('two-nodes', {
  outcome: 'other-store',
  checklist: ['unshared-cache'],
  isCommon: true,
  appliesTo: isOfCore,
  name: { en: 'Each node keeps its own sessions', ja: 'ノードごとに別々のセッション' },
  why: {
    en: 'The site runs on several nodes, and each keeps sessions in its own memory. A request that reaches another node finds nothing, so values seem to come and go.',
    ja: 'サイトは複数のノードで動作し、各ノードが自分のメモリにセッションを保存しています。別のノードに届いたリクエストからは見えないため、値が消えたり戻ったりします。',
  },
  remedy: {
    en: 'Replace AddDistributedMemoryCache with a shared cache, such as AddStackExchangeRedisCache, and share the Data Protection keys. Until then, tie each browser to one node.',
    ja: 'AddDistributedMemoryCache を AddStackExchangeRedisCache などの共有キャッシュに置き換え、Data Protection のキーも共有してください。それまでは、ブラウザごとに振り分け先のノードを固定してください。',
  },
  ask: {
    en: 'Can one user’s requests reach several servers or containers, which keep sessions in their own memory?',
    ja: '同じユーザのリクエストが、セッションを各自のメモリに保存する複数のサーバやコンテナに振り分けられますか？',
  },
  examine(inquiry): Sign {
    const { core, log, browser } = inquiry;
    const returned = log.misses.find(({ hasReturned }) => hasReturned);
    if (missesNone(inquiry) || (isShared(inquiry) && !returned)) return absent;
    const miss =
      returned ??
      log.misses.find(({ where }) => where === 'other-node' || (where === 'unknown' && core?.unpinnedNodes));
    const isMemory = core?.cache.value === 'memory';
    const isFarm = isMemory && core.unpinnedNodes !== null && !browser.has('hasAffinityCookie');
    const evidence = [
      ...logged(inquiry, [miss?.before, miss?.event]),
      ...(miss || isFarm ? memoryLine(inquiry) : []),
      ...(core?.unpinnedNodes && isFarm ? [settingLine(core.unpinnedNodes, 'replicas / upstream')] : []),
    ];
    const isElsewhere = miss?.where === 'other-node' && (isMemory || outlasts(inquiry) === false);
    // At the usual log level no miss is written, but then the deployment leaves no other way for it to go.
    const isBound =
      isFarm &&
      log.logs.length + Number(log.hasNodes) > 1 &&
      (miss !== undefined || (!log.showsMisses && browser.isTelling));
    if ((returned && !isShared(inquiry)) || isElsewhere || isBound) return shown(evidence);
    const isOfOneProcess =
      log.misses.length > 0 &&
      log.misses.every(({ where }) => where === 'same-process' || where === 'restarted');
    return isOfOneProcess && !isFarm ? absent : awaiting(inquiry, ['verboseLog', 'startUp'], evidence);
  },
});

export const emptiedCache = defineCause('emptied-cache', {
  id: 'restart',
  outcome: 'removed',
  appliesTo: isOfCore,
  name: { en: 'A restart emptied the memory cache', ja: '再起動によるメモリキャッシュの消失' },
  why: {
    en: 'Sessions are kept in the application’s memory, and all end when it restarts, as at a deployment or a recycle.',
    ja: 'セッションはアプリケーションのメモリにあり、デプロイやリサイクルなどで再起動するとすべて消えます。',
  },
  remedy: {
    en: 'Keep sessions in Redis or SQL Server (AddStackExchangeRedisCache, AddDistributedSqlServerCache), and persist the Data Protection keys.',
    ja: 'セッションを Redis か SQL Server に保存し（AddStackExchangeRedisCache、AddDistributedSqlServerCache）、Data Protection のキーも永続化してください。',
  },
  ask: {
    en: 'Did everyone lose their sessions at once, when the application was restarted or deployed?',
    ja: 'アプリケーションの再起動やデプロイのときに、全員のセッションが同時に切れましたか？',
  },
  examine(inquiry) {
    const { log, core } = inquiry;
    const isOfNoRestart =
      log.misses.length > 0 &&
      log.misses.every(({ where }) => where === 'same-process' || where === 'other-node');
    if (isShared(inquiry) || missesNone(inquiry) || isOfNoRestart) return absent;
    const miss = log.misses.find(({ where }) => where === 'restarted');
    const evidence = miss ? [...logged(inquiry, [miss.before, miss.event]), ...memoryLine(inquiry)] : [];
    return miss && core?.cache.value === 'memory'
      ? shown(evidence)
      : awaiting(inquiry, ['verboseLog', 'startUp'], evidence);
  },
});

export const storeDown = defineCause('store-down', {
  outcome: 'not-saved',
  checklist: ['logged-failure'],
  appliesTo: isOfCore,
  name: { en: 'The cache could not be reached', ja: 'キャッシュへの接続の失敗' },
  why: {
    en: 'Reading or saving the session failed. ASP.NET Core only logs that: pages see an empty session, and what they write is lost.',
    ja: 'セッションの読み込みや保存に失敗しました。ASP.NET Core はログに記録するだけなので、アプリケーションでは空のセッションとして扱われ、書き込んだ値も失われます。',
  },
  remedy: {
    en: 'Check the cache server and the connection to it for that time. Call Session.LoadAsync and CommitAsync where a failure must not pass unnoticed.',
    ja: '該当時刻のキャッシュサーバと接続の状態を確認してください。失敗を検知する必要がある処理では、Session.LoadAsync と CommitAsync を呼び出してください。',
  },
  ask: {
    en: 'Does the log say “Session cache read exception” or “Error closing the session”?',
    ja: 'ログに「Session cache read exception」または「Error closing the session」と出ていますか？',
  },
  examine(inquiry) {
    const { log, core, hasEveryLog } = inquiry;
    const failures = log.of('store-failed');
    if (core?.cache.value === 'memory') return absent;
    if (failures.length > 0) return shown(logged(inquiry, failures));
    return log.showsWarnings && hasEveryLog ? absent : awaiting(inquiry, ['log']);
  },
});
