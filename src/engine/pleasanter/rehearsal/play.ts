import type { Change } from '../../model/change.ts';
import { oncePer } from '../../model/once-per.ts';
import type { Ledger } from '../history/ledger.ts';
import { actorOf } from '../history/log.ts';
import type { Login } from '../history/records.ts';
import { replay } from '../history/replay.ts';
import { within, type Steps } from '../history/steps.ts';
import { lossesIn, type Loss } from '../investigation/incidents.ts';
import { Balancer, nodesAfter, nodesToday } from './nodes.ts';
import { Parts, type Part } from './parts.ts';
import { People } from './people.ts';
import { planAfter } from './setup.ts';
import { Site, type Layout } from './site.ts';

export const pastOf = oncePer((real: Ledger) => ({ parts: new Parts(real), nodes: nodesToday(real) }));

/** The logged days, lived again under a change. */
export interface Played {
  /** The likelier reading's. */
  ledger: Ledger;
  /** The losses under each reading of the log, the likelier first. Where chance has a part, that one alone. */
  readings: Loss[][];
  /** Whether, in the likelier reading, the browsers that may have been closed were. */
  closed: boolean;
  /** What chance decided in it. */
  chance: { routing: boolean; keys: boolean };
}

/**
 * Replays the log under a change: with every browser closed that may have been, and with none. Yields how far it
 * has come, from 0 to 1.
 */
export function* play(real: Ledger, change: Change, extent: 'both' | 'likelier' = 'both'): Steps<Played> {
  const { parts, nodes: today } = pastOf(real);
  const nodes = nodesAfter(today, change);
  const isRerouted = nodes.count !== today.count || nodes.sticky !== today.sticky;
  const isPinned = isRerouted && (nodes.sticky || nodes.count === 1);
  const { plan, loadsKeys } = planAfter(real, change);
  const doubtsOf = ({ closings }: Part) =>
    closings.filter(({ possible, why }) => possible && why === 'closed');
  const doubts = parts.all.flatMap(doubtsOf);
  const closed = doubts.filter(({ likely }) => likely).length > doubts.length / 2;
  const runs = doubts.length > 0 && extent === 'both' ? 2 : 1;

  const endsEarly = ({ visit, prompt, nodes: known }: Login) =>
    !(isPinned && !known.has(prompt?.visit.session.node ?? '')) &&
    // The age of a login from before the log is unknown, so it may simply have run out.
    (visit !== undefined || plan.study.clock.retention <= real.plan.study.clock.retention);

  function* once(index: number, runsRow?: Layout['runsRow']): Steps<Ledger> {
    const steps = replay(
      plan,
      { from: real.first },
      index === 0 && extent === 'both' ? 'lives' : 'losses',
      (stage, start) => {
        const arrivals = new People(stage, { closes: index === 0 ? closed : !closed, endsEarly });
        const balancer = isRerouted ? new Balancer(nodes, today.names) : undefined;
        return {
          arrivals,
          servers: new Site(stage, arrivals, { parts, balancer, loadsKeys, runsRow }, start),
        };
      },
    );
    return Object.assign(yield* within(steps, index, runs), { real });
  }

  const ledger = yield* once(0);
  const likelier = lossesIn(ledger);
  const routing = isRerouted && !isPinned && [...ledger.sessions.values()].some(({ inMemory }) => inMemory);
  const keys = loadsKeys && ledger.events.some(({ kind }) => kind === 'key-ring');
  const played = { ledger, readings: [likelier], closed, chance: { routing, keys } };
  if (runs === 1 || routing || keys) return played;

  // The other reading differs only for those in doubt. Of other people's requests, only those that touch everyone run.
  const inDoubt = new Set(
    parts.all.flatMap((part) => (doubtsOf(part).length > 0 ? part.browser.userId : [])),
  );
  const shared = new Set([
    ...ledger.events.map(({ request }) => request),
    ...ledger.jobs.map(({ visit }) => visit.id),
  ]);
  const other = yield* once(
    1,
    (row, part) => inDoubt.has(part?.browser.userId ?? 0) || inDoubt.has(actorOf(row)) || shared.has(row.id),
  );
  const losses = [
    ...likelier.filter(({ userId }) => !inDoubt.has(userId)),
    ...lossesIn(other).filter(({ userId }) => inDoubt.has(userId)),
  ];
  return { ...played, readings: [likelier, losses.sort((a, b) => a.time - b.time)] };
}
