import type { Replica } from '../../case/replica.ts';
import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { byVersion, programOf } from '../clients.ts';
import { actor } from '../context/requests.ts';
import { remembered } from '../remembered.ts';
import type { Browser, Period } from './records.ts';

// How near the log comes to telling "the same program on the same computer".

/** A client is an address and a User-Agent. */
export type Client = Pick<Browser, 'address' | 'agent'>;

export const clientAt = remembered((address) => remembered((agent) => `${address} ${agent}`));

type Use = Client & Period & { userId: number };

const usesSql = (whose: string) => `SELECT userId, address, agent, min(first) AS "from", max(last) AS until
  FROM (SELECT ${actor} AS userId, caller, min(time) AS first, max(time) AS last FROM requests
    WHERE time >= ? AND ${actor} ${whose} GROUP BY caller, userId)
  JOIN callers c ON c.id = caller GROUP BY userId, address, agent`;

const widened = (known: Period | undefined, { from, until }: Period): Period => ({
  from: Math.min(from, known?.from ?? from),
  until: Math.max(until, known?.until ?? until),
});

/** One person's uses of one program. A script in the cloud may have a new address for every call. */
function summaryOf(uses: Use[]) {
  const byAddress = new Map<string | null, Period>();
  for (const use of uses) byAddress.set(use.address, widened(byAddress.get(use.address), use));
  const spans = [...byAddress.values()];
  return {
    byAddress,
    lastUses: new Map(uses.map(({ address, agent, until }) => [clientAt(address ?? '')(agent ?? ''), until])),
    firstLeft: spans.reduce((first, { until }) => Math.min(first, until), Infinity),
    lastEntered: spans.reduce((last, { from }) => Math.max(last, from), -Infinity),
  };
}

/** By the time from which the log is read, by person and by program. */
const usesIn = oncePer((replica: Replica) =>
  remembered((since: number) => {
    let all: Map<number, Use[]> | undefined;
    return remembered((userId: number) => {
      // The window has this index, and must not wait for everyone's.
      const uses = replica.number("SELECT 1 FROM sqlite_schema WHERE name = 'requests_by_actor'")
        ? replica.rows<Use>(usesSql('= ?'), since, userId)
        : (all ??= groupsOf(replica.rows<Use>(usesSql('> 0'), since), (use) => use.userId)).get(userId);
      const byProgram = groupsOf(uses ?? [], ({ agent }) => programOf(agent ?? ''));
      return remembered((program) => summaryOf(byProgram.get(program) ?? []));
    });
  }),
);

export const isSameProgram = (earlier: Client, later: Client): boolean =>
  earlier.agent === later.agent ||
  (programOf(earlier.agent ?? '') === programOf(later.agent ?? '') &&
    byVersion(earlier.agent ?? '', later.agent ?? '') < 0);

/** What the rest of the log shows of a browser that a request from another client may belong to. */
export class Whereabouts {
  readonly #replica: Replica;
  readonly #since: number;

  constructor(replica: Replica, since: number) {
    [this.#replica, this.#since] = [replica, since];
  }

  /** Browsers update themselves every few weeks. After that the older version is not seen there again. */
  wasUpdated(browser: Browser, time: number): boolean {
    const client = clientAt(browser.address ?? '')(browser.agent ?? '');
    return (this.#usesOf(browser).lastUses.get(client) ?? time) <= time;
  }

  /** A second computer is a second address. A run of three, of which none comes back, is one computer that moves. */
  wasMoved(browser: Browser, to: string | null): boolean {
    const { byAddress, firstLeft, lastEntered } = this.#usesOf(browser);
    const [left, entered] = [byAddress.get(browser.address), byAddress.get(to)];
    if (!left || !entered || left.until > entered.from) return false;
    return firstLeft < left.from || lastEntered > entered.until;
  }

  #usesOf({ userId, agent }: Browser) {
    return usesIn(this.#replica)(this.#since)(userId)(programOf(agent ?? ''));
  }
}
