import type { Entry } from '../../model/entry.ts';
import { plain } from '../../model/tagged.ts';
import type { Session } from '../history/records.ts';
import { readerOf } from '../queries/reading.ts';
import { getFromRedis } from '../store/get.ts';
import type { Fate } from './causes/define.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { screenName } from './screen.ts';

interface Duplicate {
  fate: Fate;
  owner: string;
  key: string;
  entries: Entry[];
}

/** A request loads the browser's values and then the user's, and either Get may throw. */
export function duplicateOn(
  inquiry: Inquiry,
  session: Session | undefined,
  page: string,
  moment: number | null,
): Duplicate | undefined {
  const { study, userOwner } = inquiry;
  for (const owner of [session?.owner, userOwner]) {
    const duplicate = owner === undefined ? null : readerOf(study, owner).get(page).duplicate;
    if (owner === undefined || !duplicate) continue;
    const since = Math.max(...duplicate.items.map(({ createdTime }) => createdTime ?? 0));
    if (moment !== null && since > moment) continue;
    const held = plain(owner === userOwner ? 'user' : 'browser');
    const fate = placed.duplicate(inquiry, since || null, {
      held,
      key: study.names.key(duplicate.key),
      place: screenName(study, page),
    });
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
