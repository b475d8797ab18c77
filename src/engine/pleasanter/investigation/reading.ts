import type { Entry } from '../../model/entry.ts';
import { plain } from '../../model/tagged.ts';
import { restarts } from '../history/server.ts';
import { sameClient, type Browser } from '../history/visit.ts';
import { readerOf } from '../rules/support/reading.ts';
import { getFromRedis } from '../store/get.ts';
import type { Explain } from './causes/define.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { screenName } from './screen.ts';
import type { Fate } from './trail.ts';

export interface Duplicate {
  fate: Fate;
  owner: string;
  key: string;
  entries: Entry[];
}

/** A request loads the browser's values and then the user's, and either Get may throw. */
export function duplicateOn(
  inquiry: Inquiry,
  browser: Browser | undefined,
  page: string,
  moment: number | null,
): Duplicate | undefined {
  const { study, person, userOwner } = inquiry;
  for (const owner of [browser?.owner, userOwner]) {
    const duplicate = owner === undefined ? null : readerOf(study, owner).get(page).duplicate;
    if (owner === undefined || !duplicate) continue;
    const since = Math.max(...duplicate.items.map(({ createdTime }) => createdTime ?? 0));
    if (moment !== null && since > moment) continue;
    const held = plain(owner === userOwner ? 'user' : 'browser');
    const fate = placed.duplicate(
      { person, held, key: study.names.key(duplicate.key), place: screenName(study, page) },
      since || null,
    );
    if (duplicate.key !== 'View' || study.releaseHas('mcpWritesNoView')) fate.fixedIn = undefined;
    return { fate, owner, key: duplicate.key, entries: duplicate.items };
  }
  return undefined;
}

/** Whether Redis would give this key back under its own name. */
export function survivesRedis(key: string, page: string, readPage: string): boolean {
  const request = { page: readPage, explicitOwner: false, includeUserArea: false, api: false };
  return getFromRedis([{ key, page, readOnce: false, userArea: false }], request).values.has(key);
}

/** Why the person came to be in session `to` after session `from`, and when. */
export function whyNewSession(
  { study }: Inquiry,
  from: Browser,
  to: Browser,
): { cause: Explain; time: number } {
  const [before, after] = [
    from.visits.findLast(({ time }) => time <= to.first) ?? from.visits[0],
    to.visits[0],
  ];
  const time = to.first;
  if (!before || !after) return { cause: placed.newSession, time };
  if ([from, to].every(({ visits }) => visits.every(({ route }) => route.api)) && sameClient(before, after))
    return { cause: placed.noCookies, time };
  if (!sameClient(before, after)) return { cause: placed.otherClient, time: to.last };
  if (study.releaseHas('guidCookie')) return { cause: placed.newSession, time };
  const restart = restarts(study, before.time, to.first).findLast(
    ({ machine }) => machine === before.machine,
  );
  if (restart) return { cause: placed.restarted, time: restart.time };
  return { cause: before.machine === after.machine ? placed.newSession : placed.otherNode, time };
}
