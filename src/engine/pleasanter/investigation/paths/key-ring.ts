import type { Entry } from '../../../model/entry.ts';
import { plain } from '../../../model/tagged.ts';
import { day } from '../../../model/wall-time.ts';
import { keysAdded, logStart } from '../../history/server.ts';
import { keepsRingInStore } from '../../store/key-ring.ts';
import { lacks, needs } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { slack, type Inquiry } from '../inquiry.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';

/** ASP.NET makes a key's successor about two days before it expires. */
const normalOverlap = 7 * day;

const storedKeys = ({ study }: Inquiry): Entry[] => [
  ...study.replica.entries({ keyKinds: ['protection-key'], orderBy: 'e.moment DESC', limit: 200 }),
];

/** The keys made since the back end last changed. The first of them is the change itself. */
function addedSinceChange({ study }: Inquiry, keys: Entry[], until: number) {
  const left = keys.filter(({ store, details }) => store !== study.backend && details?.created !== undefined);
  const made = left.map(({ details }) => study.clock.toDatabase(Number(details?.created)) + roughly);
  const added = keysAdded(study, Math.max(0, ...made), until);
  const change =
    left[0] && added.length === 1
      ? logins.storeChanged({ store: plain(left[0].store) }, added[0]?.time)
      : undefined;
  return { added, change };
}

/** Why the keys were made anew at `time`, under Redis. */
export const whyRemade = (inquiry: Inquiry, time: number): Fate =>
  addedSinceChange(inquiry, storedKeys(inquiry), time).change ??
  logins.ringReplaced({ at: inquiry.stamp(time) }, time);

function fateOfRing(inquiry: Inquiry, keys: Entry[]): Fate {
  const { study, when } = inquiry;
  const { backend, clock, replica } = study;
  if (clock.retention <= 0) return logins.noRetention({});
  if (!keepsRingInStore(study)) return logins.ringElsewhere({});
  if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());

  const until = when === null ? inquiry.captured + slack : when + roughly;
  const createdAt = (key: Entry) => clock.toDatabase(Number(key.details?.created));
  const ring = keys
    .filter((key) => key.store === backend && createdAt(key) <= until)
    .sort((a, b) => createdAt(a) - createdAt(b));
  const { added, change } = addedSinceChange(inquiry, keys, until);
  const at = (time: number) => [{ at: inquiry.stamp(time) }, time] as const;
  const [latest, previous] = [ring.at(-1), ring.at(-2)];

  if (change) return change;
  if (backend === 'redis') {
    const remade = added.at(-1)?.time ?? (latest && createdAt(latest));
    const usedBefore = remade !== undefined && (logStart(study) ?? Infinity) < remade - clock.retention;
    if (!latest && when === null) return logins.ringGone({});
    if (usedBefore && !previous) return logins.ringReplaced(...at(remade));
    if (logStart(study) === null) return lacks('lifetime', needs.log());
  }
  if (!latest) return lacks('store', needs.parameters());
  const cutShort =
    previous?.moment &&
    clock.toDatabase(previous.moment) - createdAt(latest) > normalOverlap &&
    createdAt(latest) - createdAt(previous) > roughly;
  return cutShort
    ? logins.ringUnusable(...at(createdAt(latest)))
    : logins.ringSound(...at(createdAt(ring[0] ?? latest)));
}

export function everyoneLoggedOut(inquiry: Inquiry): Trail {
  const keys = storedKeys(inquiry);
  return {
    fate: fateOfRing(
      inquiry,
      keys.filter(({ details }) => details?.created !== undefined),
    ),
    kinds: ['protection-key', 'ticket'],
    owner: '@AspNetCoreDataProtectionKeys',
    entries: keys.slice(0, 6),
    moments: () => momentsOf(keysAdded(inquiry.study, 0, inquiry.captured)),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
