import type { Replica } from '../../case/replica.ts';
import type { Entry } from '../../model/entry.ts';
import type { History, Person } from '../history/person.ts';
import type { Browser, Visit } from '../history/visit.ts';
import type { PleasanterStudy } from '../study.ts';

export const isKnownAs = ({ owner, earlier }: Browser, name: string | undefined): boolean =>
  owner === name || earlier.some((each) => each.owner === name);

const switchesByCase = new WeakMap<Replica, Entry[]>();

/** The owners that hold a switch made by someone other than this person. */
function switchedOwners({ replica }: PleasanterStudy, userId: number | null): Set<string> {
  const switches = switchesByCase.get(replica) ?? [...replica.entries({ keyKinds: ['switch-login'] })];
  switchesByCase.set(replica, switches);
  return new Set(switches.filter(({ creator }) => creator !== userId).map(({ owner }) => owner));
}

/**
 * The person's own browsers, and in them their requests and those made while nobody was logged in.
 * One in which an administrator has switched to them is not theirs, unless the engineer picked it.
 */
export function ownPartOf(
  study: PleasanterStudy,
  history: History,
  { userId, owner: picked }: Person,
): { browsers: Browser[]; visits: Visit[] } {
  const switched = switchedOwners(study, userId);
  // The log may begin after the switch.
  const switchedThroughout = new Set(
    history.browsers.filter(
      ({ owner, visits }) => switched.has(owner) && visits.every(({ creator }) => creator === userId),
    ),
  );
  const isTheirs = (visit: Visit) =>
    visit.userId === userId && !visit.switched && (visit.route.api || !switchedThroughout.has(visit.browser));
  const browsers = history.browsers.filter(
    (browser) =>
      isKnownAs(browser, picked) ||
      (browser.visits.length > 0 ? browser.visits.some(isTheirs) : !switched.has(browser.owner)),
  );
  const own = new Set(browsers);
  const visits = history.visits.filter(
    (visit) =>
      own.has(visit.browser) && (isTheirs(visit) || visit.userId === 0 || isKnownAs(visit.browser, picked)),
  );
  return { browsers, visits };
}
