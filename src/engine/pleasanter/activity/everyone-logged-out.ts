import type { Entry } from '../../model/entry.ts';
import { duration, type Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import { advice } from '../investigation/causes/advice.ts';
import type { Fate } from '../investigation/causes/define.ts';
import { lacks, unknown } from '../investigation/causes/lacking.ts';
import { logins } from '../investigation/causes/logins.ts';
import { lost } from '../investigation/causes/losses.ts';
import type { Inquiry } from '../investigation/inquiry.ts';
import { momentsOf, withNotes, type Trail } from '../investigation/trail.ts';
import { roughly } from '../investigation/typed-time.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import { aftermath } from './aftermath.ts';
import { forcedIn, peopleIn } from './forced.ts';
import { causes, notes } from './logout-causes.ts';
import { troubleAt, troublesIn, workingDay, type Trouble } from './troubles.ts';

const lasting = (retention: number) => ({ retention: duration(retention), half: duration(retention / 2) });

function causeOf(inquiry: Inquiry, { kind, since, detail = '' }: Trouble): Fate {
  const { plan } = inquiry.real;
  const params = { what: notes.logins(), ...lasting(plan.studyAt(since).clock.retention) };
  switch (kind) {
    case 'store-change':
      return logins.storeChanged(inquiry, since, { store: plain(detail) });
    case 'store-lost':
      return { ...lost.storeLost(inquiry, since, params), user: advice.logInAgain() };
    case 'key-ring':
      if (isAssumed(plan.study.settings['Session.UseKeyValueStore']))
        return causes.newKeys(inquiry, since, { ...params, redis: advice.keepRing() });
      return (plan.storeAt(since) === 'redis' ? logins.ringReplaced : logins.ringUnusable)(
        inquiry,
        since,
        params,
      );
    case 'retention-cut':
      return causes.retentionCut(inquiry, since, { ...params, earlier: duration(Number(detail) * minute) });
    case 'short-retention':
      return causes.shortRetention(inquiry, since, params);
    case 'other-node':
      return causes.otherNode(inquiry, since, params);
    case 'clean-up':
      return causes.cleanedUp(inquiry, since, params);
    case 'unexplained':
      return causes.unexplained(inquiry, since, params);
  }
}

function troubleFate(inquiry: Inquiry, trouble: Trouble, troubles: Trouble[]): Fate {
  const { victims, kind } = trouble;
  const stamp = (time = trouble.since) => inquiry.stamp(time);
  const alike = troubles.filter((each) => each.kind === kind);
  const other = troubles.findLast((each) => each.kind !== kind && peopleIn(each.victims).length > 1);
  const met = { first: stamp(victims[0]?.time), last: stamp(victims.at(-1)?.time) };
  return withNotes(
    causeOf(inquiry, trouble),
    victims.length > 0 && notes.hit({ ...met, people: peopleIn(victims).length, times: victims.length }),
    alike.length > 1 && notes.recurs({ count: alike.length, first: stamp(alike[0]?.since) }),
    other &&
      notes.another({
        at: stamp(other.since),
        label: notes.kind({ kind: plain(other.kind.replace('-', '_')) }),
      }),
  );
}

/** What the captured keys and the settings tell, where the log shows no trouble. Undefined if they tell nothing. */
function byKeys(inquiry: Inquiry, keys: Entry[]): Fate | undefined {
  const { study, when, real } = inquiry;
  const { backend, clock, replica } = study;
  const hasLog = real.first < Infinity;
  const made = keys.flatMap(({ store, details }) =>
    store === backend && details?.created ? clock.toDatabase(Number(details.created)) : [],
  );
  const isHeld = keepsRingInStore(study) && replica.coverage(backend) === 'whole';
  if (isHeld && backend === 'redis' && made.length === 0 && when === null) return logins.ringGone(inquiry);
  const oldest = Math.min(...made);
  const replaced = real.plan.keys.findLast(
    ({ time, replaces }) =>
      replaces && time <= (when ?? Infinity) + roughly && time > oldest + roughly && time < real.first,
  );
  if (isHeld && replaced && backend === 'rdb' && (when === null || when < real.first))
    return logins.ringUnusable(inquiry, replaced.time);
  if (clock.retention < workingDay && real.people.size === 0)
    return causes.shortRetention(inquiry, null, lasting(clock.retention));
  if (!keepsRingInStore(study)) return hasLog ? undefined : logins.ringElsewhere(inquiry);
  if (isHeld && made.length > 0 && backend === 'rdb') return logins.ringSound(inquiry, oldest);
  if (hasLog) return undefined;
  if (!isHeld) return lacks(inquiry, backend);
  return backend === 'redis' ? lacks(inquiry, 'log') : lacks(inquiry, 'parameters');
}

function routine({ real, study }: Inquiry): Message | false {
  const people = peopleIn(
    forcedIn(real).filter(({ cause, pause }) => cause === 'login-expired' && pause >= workingDay),
  ).length;
  return people > 0 && notes.routine({ people, retention: duration(study.clock.retention) });
}

function untroubled(inquiry: Inquiry, keys: Entry[]): Fate {
  const { real, when } = inquiry;
  const fate = byKeys(inquiry, keys);
  if (fate && (fate.outcome !== 'readable' || real.first === Infinity)) return fate;
  if (when !== null && when < real.first - roughly) return unknown.beforeLog(inquiry);
  const calm = causes.calm(inquiry, null, { timed: plain(String(when !== null)) });
  return withNotes(calm, fate?.summary, routine(inquiry));
}

export function everyoneLoggedOut(inquiry: Inquiry): Trail {
  const { study, real, when } = inquiry;
  const keys = [...study.replica.entries({ keyKinds: ['protection-key'], orderBy: 'e.moment DESC' })];
  const troubles = study.clock.retention > 0 ? troublesIn(real) : [];
  const trouble = troubleAt(troubles, when);
  const fate = trouble
    ? troubleFate(inquiry, trouble, troubles)
    : study.clock.retention > 0
      ? untroubled(inquiry, keys)
      : logins.noRetention(inquiry);
  const isAboutKeys = !trouble || trouble.kind === 'key-ring' || trouble.kind === 'store-change';
  return {
    fate,
    ...(isAboutKeys
      ? {
          kinds: ['protection-key', 'ticket'],
          owner: '@AspNetCoreDataProtectionKeys',
          entries: keys.slice(0, 6),
        }
      : { kinds: ['ticket'], key: 'AuthenticationTicket', entries: [] }),
    site: {
      since: fate.outcome === 'readable' ? null : fate.moment,
      evidence: trouble ? aftermath(inquiry, trouble.since, peopleIn(trouble.victims)) : [],
    },
    moments: () => momentsOf(troubles.map(({ since }) => ({ time: since }))),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
