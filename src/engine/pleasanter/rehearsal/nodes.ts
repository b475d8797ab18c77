import type { Change } from '../../model/change.ts';
import { day, second } from '../../model/wall-time.ts';
import type { LoggedRequest } from '../context/requests.ts';
import { ofCall, ofCaller } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import { isException } from '../history/log.ts';
import type { Part } from './parts.ts';

export interface Nodes {
  count: number;
  sticky: boolean;
}

/** Those that answered side by side in the log's last days: a container takes a new name at each start. */
export function nodesToday(real: Ledger): Nodes & { names: string[] } {
  const spans = real.plan.study.replica.rows<{ name: string; first: number; last: number }>(
    `SELECT ${ofCaller('machine')} AS name, min(time) AS first, max(time) AS last
     FROM requests WHERE time >= ? AND name NOT NULL AND ${ofCall('path')} NOT NULL GROUP BY name ORDER BY name`,
    Math.max(0, real.last - 3 * day),
  );
  const newest = spans.reduce((latest, { first }) => Math.max(latest, first), -Infinity);
  const names = spans.filter(({ last }) => last >= newest).map(({ name }) => name);
  const logins = [...real.logins()].filter(({ last }) => last.time >= newest);
  const roaming = logins.filter(({ nodes }) => names.filter((name) => nodes.has(name)).length > 1);
  const count = Math.max(1, names.length);
  return { names, count, sticky: count > 1 && roaming.length < logins.length / 2 };
}

export const nodesAfter = (today: Nodes, { nodes, sticky }: Change): Nodes => ({
  count: nodes ?? today.count,
  sticky: (nodes ?? today.count) > 1 && (sticky ?? (nodes === undefined && today.sticky)),
});

/** Sends requests to the nodes in turn, as nginx, HAProxy and most cloud balancers do by default. */
export class Balancer {
  readonly names: string[];
  readonly #sticky: boolean;
  #turn = 0;
  #last = { time: -Infinity, owner: null as string | null, path: null as string | null, node: '' };

  /** As many nodes as today are today's, each with its own restarts. */
  constructor({ count, sticky }: Nodes, today: string[]) {
    this.names = today.length === count ? today : Array.from({ length: count }, (_, at) => `#${String(at)}`);
    this.#sticky = sticky;
  }

  nodeFor({ time, owner, path, call }: LoggedRequest, part: Part | undefined): string {
    const [last, { names }] = [this.#last, this];
    if (this.#sticky && part) return names[part.number % names.length] ?? '';
    // The login screen logs each hit twice, and an exception has a row of its own.
    const isAgain =
      (call.action === 'login' || isException(call)) &&
      time - last.time < second &&
      owner === last.owner &&
      path === last.path;
    if (!isAgain) this.#last = { time, owner, path, node: names[this.#turn++ % names.length] ?? '' };
    return this.#last.node;
  }
}
