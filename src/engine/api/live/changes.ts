import type { Sighting } from '../../read/live/following.ts';
import type { ChangeKind } from './results.ts';

export type Sightings = Map<string, Sighting[]>;

export interface Change {
  change: ChangeKind;
  /** The latest that was seen of the entry. */
  subject: Sighting;
  before: Sighting | undefined;
  after: Sighting | undefined;
}

/** In Redis a ReadOnce value lies in a hash of its own, beside any other of the same key. */
const identity = ({ entry: { store, key, page, readOnce } }: Sighting) =>
  JSON.stringify([store, key, page, store === 'redis' && readOnce]);

function kindOf(before: Sighting | undefined, after: Sighting): ChangeKind | undefined {
  if (!before) return 'added';
  if (before.value !== after.value) return 'changed';
  return before.entry.updatedTime === after.entry.updatedTime ? undefined : 'rewritten';
}

/** An owner that is no longer followed has not lost its entries, and so makes no change. */
export function changesBetween(earlier: Sightings, later: Sightings): Change[] {
  return [...later].flatMap(([owner, sightings]) => {
    const left = new Map(earlier.get(owner)?.map((sighting) => [identity(sighting), sighting]));
    const changes = sightings.flatMap((after): Change[] => {
      const before = left.get(identity(after));
      left.delete(identity(after));
      const change = earlier.has(owner) ? kindOf(before, after) : 'found';
      return change ? [{ change, subject: after, before, after }] : [];
    });
    for (const before of left.values())
      changes.push({ change: 'removed', subject: before, before, after: undefined });
    return changes;
  });
}
