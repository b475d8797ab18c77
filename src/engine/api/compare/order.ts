import type { Replica } from '../../case/replica.ts';
import type { Settings } from '../../model/setting.ts';

export interface Dated {
  replica: Replica;
  settings: Settings;
}

function stampOf({ sources }: Replica) {
  const stamps = sources.flatMap(({ store, capturedAt }) => (store && capturedAt ? [capturedAt] : []));
  return stamps.sort((a, b) => b.time - a.time)[0];
}

/** Whether the user, the file or the server told the time. The newest row tells only that it was no earlier. */
export const isTimeKnown = ({ replica, settings }: Dated): boolean =>
  settings.capturedAt?.origin === 'given' || stampOf(replica) !== undefined;

/** False unless both times are known. */
export function isKnownEarlier(one: Dated, other: Dated): boolean {
  if (!isTimeKnown(one) || !isTimeKnown(other)) return false;
  const [a, b] = [one, other].map(({ replica, settings }) =>
    settings.capturedAt?.origin === 'given' ? undefined : stampOf(replica),
  );
  // A stamp's zone is guessed from the rows, so stamps of one kind are compared as they were written.
  if (a && a.clock === b?.clock) return a.time < b.time;
  const instantOf = ({ settings }: Dated) => Date.parse(String(settings.capturedAt?.value));
  return instantOf(one) < instantOf(other);
}
