import type { Store } from '../../model/entry.ts';
import { duration, type Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { dueForCleanUp, nextCleanUp } from '../history/server.ts';
import { storeChangeAfter } from '../history/store-change.ts';
import { writesUserHash } from '../history/user-hash.ts';
import { isLogin, isLogout, type Visit } from '../history/visit.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Explain } from './causes/define.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import type { Subject, Write } from './subject.ts';

export interface Loss {
  cause: Explain;
  time: number;
  params?: Params;
  visit?: Visit;
}

function byAge(
  study: PleasanterStudy,
  store: Store,
  written: number,
  until: number,
  ofUser: boolean,
): Loss | undefined {
  const { retention } = study.clock;
  if (store === 'redis') {
    const time = written + retention;
    return time < until
      ? { cause: lost.timedOut, time, params: { retention: duration(retention) } }
      : undefined;
  }
  if (ofUser) return undefined;
  const due = dueForCleanUp(study, written);
  const time = due < until ? nextCleanUp(study, Math.max(due, written)) : null;
  // A request loads its own values before it cleans up.
  if (time === null || time >= until) return undefined;
  const params = {
    retention: duration(retention),
    written: study.clock.stamp(study.clock.fromDatabase(written)),
  };
  return { cause: time < written + retention ? lost.cleanedUpEarly : lost.cleanedUp, time, params };
}

/** Whether age, or a change of back end, took a value last written at `written`, before `until`. */
export function expiry({ study }: Inquiry, written: number, until: number, ofUser = false): Loss | undefined {
  const change = storeChangeAfter(study, written);
  if (!change) return byAge(study, study.backend, written, until, ofUser);
  const left = { cause: placed.beforeSwitch, time: change.time, params: { store: plain(change.from) } };
  const aged = byAge(study, change.from, written, Math.min(until, change.time), ofUser);
  return aged ?? (until > change.time ? left : undefined);
}

/** Follows a write through the later requests of its owner, to the first thing that ends it. */
export function lossOf(inquiry: Inquiry, subject: Subject, write: Write, until: number): Loss | undefined {
  const { study, history, userId } = inquiry;
  const ofUser = write.holder === 'user';
  // An administrator who has switched to the person writes to their `@` owner too.
  const owners = ofUser
    ? history.visits.filter((visit) => visit.userId === userId)
    : (write.browser?.visits ?? []);
  const start = write.visit ? owners.indexOf(write.visit) + 1 : 0;
  const later = owners.slice(start).filter(({ time }) => time >= write.time && time <= until);
  const ends = subject.ending?.(write);
  const renews = (visit: Visit) =>
    subject.refreshes?.(visit, write) === true ||
    ((storeChangeAfter(study, visit.time)?.from ?? study.backend) === 'redis'
      ? !ofUser || writesUserHash(study, visit)
      : isLogin(visit) && study.releaseHas('guidCookie'));

  let written = write.time;
  for (const visit of later) {
    const cause = !ofUser && isLogout(visit) ? lost.loggedOut : visit.failed ? undefined : ends?.(visit);
    if (!cause && !renews(visit)) continue;
    const aged = expiry(inquiry, written, visit.time, ofUser);
    if (aged) return aged;
    if (cause) return { cause, time: visit.time, visit };
    written = visit.time;
  }
  return expiry(inquiry, written, until, ofUser);
}
