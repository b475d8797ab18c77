import type { Replica } from '../../case/replica.ts';
import type { Entry, Store } from '../../model/entry.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { marks, traits } from '../facts.ts';

const sampleOwners = 100;
const samples = new WeakMap<Replica, Map<string, Entry[]>>();

/** Readable times or tickets of the owners that wrote last, newest first. Settings may have changed since older ones. */
export function recentEntries(
  replica: Replica,
  store: Store,
  kind: Extract<KeyKindId, 'last-access-time' | 'ticket'>,
): Entry[] {
  if (replica.coverage(store) === 'none') return [];
  const known = samples.get(replica) ?? new Map<string, Entry[]>();
  samples.set(replica, known);
  const sample = known.get(store + kind) ?? [
    ...replica.entries({
      store,
      where: `e.owner IN (SELECT id FROM owners WHERE traits & ? ORDER BY ${store === 'rdb' ? 'latest' : 'expires'} DESC, name LIMIT ?)
        AND +e.key IN (SELECT id FROM keys WHERE kind = ?) AND NOT e.marks & ? AND e.moment NOT NULL AND e.time NOT NULL`,
      params: [traits[store][kind === 'ticket' ? 'ticket' : 'times'], sampleOwners, kind, marks.unreadable],
      orderBy: 'e.time DESC',
    }),
  ];
  known.set(store + kind, sample);
  return sample;
}

/** The commonest value; of equally common ones, the first. */
export function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
