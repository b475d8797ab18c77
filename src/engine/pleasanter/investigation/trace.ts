import type { Entry } from '../../model/entry.ts';
import { defineMessage, type Params } from '../../model/message.ts';
import { day, second } from '../../model/wall-time.ts';
import { capturedLife } from '../history/lives.ts';
import type { Look } from '../history/records.ts';
import { slack } from '../history/unnamed.ts';
import { readerOf } from '../queries/reading.ts';
import { againstCapture, withoutLog } from './against-capture.ts';
import type { Fate } from './causes/define.ts';
import { whyMissed, type Reason } from './causes/index.ts';
import { inHole, lacks, unknown, unsaid } from './causes/lacking.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { duplicateOn, survivesRedis } from './reading.ts';
import { screenName } from './screen.ts';
import { Search } from './search.ts';
import { what, type Sought } from './sought.ts';
import type { Trail, Wanted } from './trail.ts';

const either = defineMessage('trace.either', {
  en: '{likely} If the browser stayed open, there is another cause: {sure}',
  ja: '{likely}ブラウザを閉じていない場合でも、{sure}',
});
const itsName = defineMessage('trace.it', { en: 'it', ja: 'この値' });

const entryLimit = 6;

/** No write is known. That means something only if the log would have shown one. */
function neverWritten(search: Search): Fate {
  const { inquiry, subject, request } = search;
  const absent = subject.automatic ? placed.neverBegun : placed.absent;
  if (search.logsWrites) return absent(inquiry, request?.time, { what: what(search), noun: subject.noun });
  if (!inquiry.hasLog) return inquiry.uncaptured ?? lacks(inquiry, 'log');
  return lacks(inquiry, subject.unlogged ? 'fresh' : 'log');
}

/** Why the data does not show what they had before the minutes asked about. */
function unseen({ inquiry, logsWrites, page }: Search): Fate {
  if (!logsWrites) return lacks(inquiry, 'log');
  const hole = inquiry.real.holeBetween(-Infinity, inquiry.when ?? Infinity);
  return hole
    ? inHole(inquiry, hole)
    : unknown.setEarlier(inquiry, null, { place: screenName(inquiry.study, page) });
}

/** A script in which the browser stays in use, and so logged in, until a clean-up is due. None if that is too long. */
function keptWorking({ study: { clock } }: Inquiry): Pick<Fate, 'between'> | undefined {
  // Only a request in the second half of a login's life renews it.
  const pause = 0.6 * clock.retention;
  const length = Math.ceil((clock.retention + day) / pause) + 1;
  const visit = [
    { op: 'wait', seconds: pause / second },
    { op: 'request', url: '/', kind: 'page' },
  ];
  return length <= 10 && pause < 100 * day
    ? { between: () => Array.from({ length }, () => visit).flat() }
    : undefined;
}

/** A cause in words. */
export function worded(
  inquiry: Inquiry,
  { cause, time, params, visit, possible, likely }: Reason,
  more: Params,
): Fate {
  const fate = cause(inquiry, time, { ...more, ...params });
  return { ...fate, event: visit, ...(possible && !likely && { basis: 'assumed' }) };
}

/** Why the request does not get the value, by the ledger. The capture overrules an end that it shows not to have come. */
function lossOf(search: Search, wanted: Wanted): Fate | undefined {
  const { inquiry, look, stored } = search;
  const { life, write } = wanted;
  const survived = stored.some(
    (entry) =>
      entry.owner === life.owner &&
      entry.page === life.page &&
      entry.store === life.store &&
      (entry.createdTime ?? Infinity) <= life.since + slack &&
      search.wasThere(entry) &&
      search.holdsEntry(entry),
  );
  const asStored = survived ? { ...life, end: undefined } : life;
  const reasonsAt = (at: Look) => whyMissed({ ledger: inquiry.ledger, life: asStored, look: at });
  const params = { what: what(search, write) };
  const [now] = reasonsAt(look);
  if (!now) {
    const isElsewhere =
      life.holder === 'browser' &&
      (life.session ? life.session !== look.session : life.owner !== search.owner);
    return isElsewhere ? placed.newSession(inquiry, look.session?.first ?? look.time, params) : undefined;
  }
  const first = search.isAtRequest && search.request?.missed ? undefined : search.firstMiss(wanted);
  const earliest = first ? reasonsAt(first) : [];
  const [reason = now, ...others] = earliest.length > 0 ? earliest : reasonsAt(look);
  const fate = worded(inquiry, reason, params);
  const sure =
    reason.possible && reason.cause !== placed.restarted
      ? others.find(({ possible }) => !possible)
      : undefined;
  return {
    ...fate,
    ...(sure && {
      summary: either({ likely: fate.summary, sure: worded(inquiry, sure, { what: itsName() }).summary }),
    }),
    ...(reason.cause === lost.timedOut && life.holder === 'user' && { rules: ['expiring-user-view'] }),
    ...(reason.cause === lost.cleanedUp && life.session === (first ?? look).session && keptWorking(inquiry)),
  };
}

/** Without a logged write, the value that they miss is the last that the store holds. */
function fromCapture(search: Search, entry: Entry | undefined): Wanted | undefined {
  const { study, ledger } = search.inquiry;
  const life = entry && capturedLife(study, entry, ledger.sessions.get(entry.owner));
  return life && { life, write: life };
}

function decide(search: Search): { fate: Fate; wanted: Wanted | undefined } {
  const { inquiry, subject, owner, request, moment, stored } = search;
  const { study } = inquiry;
  const [last, inReach] = search.wanted();
  const isHeld = (entry: Entry) => search.held(entry);
  let wanted = last ?? fromCapture(search, stored.findLast(isHeld));
  const as = (fate: Fate) => ({ fate, wanted });
  const params = () => ({ what: what(search, wanted?.write) });
  if (last?.life.holder === 'nobody') return as(placed.notSaved(inquiry, last.write.since, params()));
  if (study.backend === 'redis' && subject.kind === 'user-area')
    return as(placed.userArea(inquiry, request?.time, params()));
  if (study.backend === 'redis' && !survivesRedis(subject.key, subject.page ?? '', search.page))
    return as(placed.split(inquiry, request?.time, params()));
  if (!inquiry.hasLog && study.replica.coverage(study.backend) === 'none')
    return as(lacks(inquiry, study.backend));
  if (owner === undefined)
    return as(inquiry.userId === null ? unsaid.person(inquiry) : lacks(inquiry, 'log', 'owner'));

  // A later write elsewhere, as in another browser, takes nothing from a value that still reaches the request.
  if (inReach && !lossOf(search, inReach)) wanted = inReach;
  const read = new Set([...readerOf(study, owner).get(search.page).values.values()].map(({ id }) => id));
  const found = stored.filter(({ id }) => read.has(id));
  const held = found.find(isHeld);
  if (held && (!wanted || lossOf(search, wanted))) {
    const captured = fromCapture(search, held);
    if (captured && !lossOf(search, captured)) wanted = captured;
  }
  if (!wanted) return as(neverWritten(search));
  const doubt = held ? undefined : withoutLog(search, wanted, found[0]);
  const loss = doubt ?? lossOf(search, wanted);
  if (loss) return as(loss);
  if (!held) return as(againstCapture(search, wanted, found[0]));
  return as(
    (moment === null ? placed.readable : placed.reached)(inquiry, moment ?? wanted.write.since, params()),
  );
}

/** Follows a symptom's value: through the ledger to the person's request, and then against the capture. */
export function trace(inquiry: Inquiry, subject: Sought): Trail {
  const search = new Search(inquiry, subject);
  const { request, look, owner, page, moment, stored } = search;
  const common = {
    kinds: [subject.kind],
    page: subject.page,
    request: request?.visit,
    moments: () => search.moments(),
  };
  const duplicate = duplicateOn(inquiry, look.session, page, moment);
  if (duplicate) return { ...common, ...duplicate };
  const { fate, wanted } = decide(search);
  const isBlind =
    subject.redone && ['readable', 'absent'].includes(fate.outcome) && !search.seesBefore(wanted);
  return {
    ...common,
    fate: isBlind ? unseen(search) : fate,
    key: subject.anyKey ? undefined : subject.key,
    owner,
    write: wanted?.write,
    life: wanted?.life,
    entries: stored.slice(-entryLimit),
    events: [wanted?.write.visit, fate.event],
    story: subject.story,
  };
}

/** The trail of a path that could not set out. */
export const stopped = (kinds: Trail['kinds'], fate: Fate): Trail => ({ kinds, fate, entries: [] });
