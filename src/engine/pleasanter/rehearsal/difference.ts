import { groupsOf } from '../../model/groups.ts';
import { minute } from '../../model/wall-time.ts';
import type { Loss } from '../investigation/incidents.ts';
import type { Played } from './play.ts';

/** Each list is oldest first. */
export interface Difference {
  incidents: Loss[];
  added: Loss[];
  avoided: Loss[];
}

/** A login is asked for at its screen, or at the request that led there. Any other loss is met at its own row. */
const slackOf = ({ symptom }: Loss) => (symptom === 'logged-out' ? minute : 0);
const topicOf = ({ userId, symptom, page }: Loss) => `${String(userId)} ${symptom} ${page}`;

/** The twin in `others` of each loss that has one. Both lists are oldest first. */
function twins(losses: Loss[], others: Loss[]): Map<Loss, Loss> {
  const waiting = groupsOf(others.toReversed(), topicOf);
  const pairs = new Map<Loss, Loss>();
  for (const loss of losses) {
    const queue = waiting.get(topicOf(loss)) ?? [];
    while ((queue.at(-1)?.time ?? Infinity) < loss.time - slackOf(loss)) queue.pop();
    const twin = (queue.at(-1)?.time ?? Infinity) <= loss.time + slackOf(loss) ? queue.pop() : undefined;
    if (twin) pairs.set(loss, twin);
  }
  return pairs;
}

/** What happens under both readings is certain, and the rest is possible. */
function merged([first = [], second = first]: Loss[][]): { losses: Loss[]; inBoth: Set<Loss> } {
  const pairs = twins(first, second);
  const paired = new Set(pairs.values());
  const shared = [...pairs].map(([loss, twin]) => ({ ...loss, certain: loss.certain && twin.certain }));
  const lone = [...first.filter((loss) => !pairs.has(loss)), ...second.filter((loss) => !paired.has(loss))];
  const losses = [...shared, ...lone.map((loss) => ({ ...loss, certain: false }))];
  return { losses: losses.sort((a, b) => a.time - b.time), inBoth: new Set(shared) };
}

/** Those of the likelier reading: a login that lapsed in a browser that was closed anyway is no incident. */
export const likelyIn = (losses: Loss[], { closed }: Played): Loss[] =>
  losses.filter(
    ({ symptom, reasons, certain }) =>
      !closed || certain || symptom !== 'logged-out' || !reasons.some(({ cause }) => cause.own),
  );

/** Those of `losses` that `others` lacks, so that they add up to the difference of two totals. `told` says which are certain. */
export function beyond(losses: Loss[], others: Loss[], told: Loss[]): Loss[] {
  const [shared, same] = [twins(losses, others), twins(losses, told)];
  return losses.flatMap((loss) =>
    shared.has(loss) ? [] : { ...loss, certain: same.get(loss)?.certain ?? false },
  );
}

export function differenceOf(real: Loss[], played: Played): Difference {
  const { readings, chance } = played;
  const isSure = !chance.routing && !chance.keys;
  const { losses: incidents, inBoth } = merged(readings);
  if (!isSure) for (const loss of incidents) loss.certain = false;
  const pairs = twins(real, incidents);
  // One likely run tells nothing of what happens only under the other reading.
  const avoided = (isSure ? real : likelyIn(real, played)).flatMap((loss) => {
    const twin = pairs.get(loss);
    if (!twin) return { ...loss, certain: loss.certain && isSure };
    // It really happened, and now does so under one reading alone.
    return loss.certain && !inBoth.has(twin) ? { ...loss, certain: false } : [];
  });
  const old = new Set(pairs.values());
  return { incidents, added: incidents.filter((loss) => !old.has(loss)), avoided };
}
