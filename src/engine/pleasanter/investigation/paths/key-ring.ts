import type { Entry } from '../../../model/entry.ts';
import { plain } from '../../../model/tagged.ts';
import { day } from '../../../model/wall-time.ts';
import { keysAdded, logStart } from '../../history/server.ts';
import { lacks, needs } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { roughly, slack, type Inquiry } from '../inquiry.ts';
import type { Fate, Trail } from '../trail.ts';

/** ASP.NET makes a key's successor about two days before it expires. */
const normalOverlap = 7 * day;

function fateOfRing(inquiry: Inquiry, keys: Entry[]): Fate {
  const { study, when } = inquiry;
  const { backend, clock, replica, settings } = study;
  if (clock.retention <= 0) return logins.noRetention({});
  const isSet = (name: 'BlobContainerUri' | 'KeyIdentifier' | 'KeyValueStoreConnectionString') =>
    settings[`Security.AspNetCoreDataProtection.${name}`].value;
  const separate = isSet('KeyValueStoreConnectionString') && study.releaseHas('separateKeyRingRedis');
  if (
    (isSet('BlobContainerUri') && isSet('KeyIdentifier')) ||
    separate ||
    !study.releaseHas('keyRingInStore')
  )
    return logins.ringElsewhere({});
  if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());

  const until = when === null ? inquiry.captured + slack : when + roughly;
  const createdAt = (key: Entry) => clock.toDatabase(Number(key.details?.created));
  const ring = keys
    .filter((key) => key.store === backend && createdAt(key) <= until)
    .sort((a, b) => createdAt(a) - createdAt(b));
  const left = keys.filter(({ store }) => store !== backend);
  const added = keysAdded(study, Math.max(0, ...left.map((key) => createdAt(key) + roughly)), until);
  const at = (time: number) => [{ at: inquiry.stamp(time) }, time] as const;
  const [latest, previous] = [ring.at(-1), ring.at(-2)];

  if (left[0] && added.length === 1)
    return logins.storeChanged({ store: plain(left[0].store) }, added[0]?.time);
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
  const keys = [
    ...inquiry.study.replica.entries({ keyKinds: ['protection-key'], orderBy: 'e.moment DESC', limit: 200 }),
  ];
  return {
    fate: fateOfRing(
      inquiry,
      keys.filter(({ details }) => details?.created !== undefined),
    ),
    kinds: ['protection-key', 'ticket'],
    owner: '@AspNetCoreDataProtectionKeys',
    entries: keys.slice(0, 6),
    moments: keysAdded(inquiry.study, 0, inquiry.captured)
      .slice(-12)
      .map(({ time }) => time),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
