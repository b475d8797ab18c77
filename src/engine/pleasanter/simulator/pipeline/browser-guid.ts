import { defineMessages, type Say } from '../../../model/message.ts';
import type { Browser, Process, World } from '../world.ts';

const say = defineMessages('pipeline.guid', {
  none: {
    en: 'The browser has no session, and gets the new GUID {guid}',
    ja: 'ブラウザにセッションがないため、新しい GUID {guid} を発行します',
  },
  unreadable: {
    en: 'The session cookie cannot be decrypted, so the browser gets the new GUID {guid}',
    ja: 'セッションの Cookie を復号できないため、新しい GUID {guid} を発行します',
  },
  otherProcess: {
    en: 'The GUID was held in the memory of another process, or of this one before its restart. The browser gets the new GUID {guid}',
    ja: 'GUID は別のプロセス、または再起動前のプロセスのメモリにありました。新しい GUID {guid} を発行します',
  },
  idle: {
    en: 'The browser was idle for over RetentionPeriod, and gets the new GUID {guid}',
    ja: 'RetentionPeriod を超えて操作がなかったため、新しい GUID {guid} を発行します',
  },
});

function whyNew(world: World, { session }: Browser, process: Process, ring: string[]): Say | undefined {
  const { study, now } = world.store;
  if (!session) return say.none;
  if (session.keyId !== null && !ring.includes(session.keyId)) return say.unreadable;
  if (study.releaseHas('guidCookie')) return undefined;
  if (session.process !== null && session.process !== process) return say.otherProcess;
  return now - session.lastSeen > study.clock.retention ? say.idle : undefined;
}

/** The browser's GUID for this request. If that starts a session, `startsOn` is the GUID that records the start. */
export function browserGuid(
  world: World,
  browser: Browser,
  process: Process,
  ring: string[],
): { guid: string; startsOn?: string } {
  const { store } = world;
  const reason = whyNew(world, browser, process, ring);
  const kept = reason ? null : browser.session;
  const guid = kept?.guid ?? world.mintGuid('B');
  if (reason && browser.session) store.trace.mark('notable');
  browser.session = { guid, process, lastSeen: store.now, keyId: kept?.keyId ?? ring.at(-1) ?? null };
  if (!reason) return { guid };
  store.trace.note(reason({ guid: store.labels.owner(guid) }));
  // The GUID cookie is read from the request alone, so the start of a session lands on a GUID that nobody keeps.
  return { guid, startsOn: store.study.releaseHas('guidCookie') ? world.mintGuid('F') : guid };
}
