import { defineMessages } from '../../../model/message.ts';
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

const placeOf = ({ store }: World, process: Process) =>
  store.study.releaseHas('guidCookie') ? null : process;

/** The GUID that this process knows the browser by, whether or not it still holds. */
export const heldGuid = (world: World, { session }: Browser, process: Process) =>
  session?.guids.get(placeOf(world, process)) ?? session?.guids.get(null);

export const isIdle = ({ store: { study, now } }: World, lastSeen: number): boolean =>
  !study.releaseHas('guidCookie') && now - lastSeen > study.clock.retention;

/** Why this request starts a session, if it does. */
export function whyNew(world: World, browser: Browser, process: Process, ring: string[]) {
  const { session } = browser;
  if (!session) return 'none';
  if (session.keyId !== null && !ring.includes(session.keyId)) return 'unreadable';
  const held = heldGuid(world, browser, process);
  if (!held) return 'otherProcess';
  return isIdle(world, held.lastSeen) ? 'idle' : undefined;
}

/** From now on this process knows the browser by `guid`. */
export function holdGuid(
  world: World,
  browser: Browser,
  process: Process,
  ring: string[],
  guid: string,
): void {
  const keyId = browser.session?.keyId ?? ring.at(-1) ?? null;
  if (!browser.session || !ring.includes(keyId ?? ''))
    browser.session = { keyId: ring.at(-1) ?? null, guids: new Map() };
  else browser.session.keyId = keyId;
  const place = placeOf(world, process);
  const { guids } = browser.session;
  const held = guids.get(place);
  if (held?.guid === guid && guids.size === 1) held.lastSeen = world.store.now;
  else {
    if (place) guids.delete(null);
    guids.set(place, { guid, lastSeen: world.store.now });
  }
}

/** The GUID cookie is read from the request alone, so the start of a session lands on a GUID that nobody keeps. */
export const startOwner = (world: World, guid: string): string =>
  world.store.study.releaseHas('guidCookie') ? world.mintGuid('F') : guid;

/** The browser's GUID for this request. If that starts a session, `startsOn` is the GUID that records the start. */
export function browserGuid(
  world: World,
  browser: Browser,
  process: Process,
  ring: string[],
): { guid: string; startsOn: string | undefined } {
  const { store } = world;
  const reason = whyNew(world, browser, process, ring);
  const guid = (reason ? undefined : heldGuid(world, browser, process)?.guid) ?? world.mintGuid('B');
  if (reason && browser.session) store.trace.mark('notable');
  holdGuid(world, browser, process, ring, guid);
  if (!reason) return { guid, startsOn: undefined };
  if (store.trace.isOn) store.trace.note(say[reason]({ guid: store.labels.owner(guid) }));
  return { guid, startsOn: startOwner(world, guid) };
}

/** Its session cookie goes, and its login unless that is remembered. */
export function closeBrowser(browser: Browser): void {
  browser.session = null;
  if (!browser.login?.remembered) browser.login = null;
}
