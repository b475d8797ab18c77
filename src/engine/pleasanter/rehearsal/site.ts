import type { LoggedRequest } from '../context/requests.ts';
import { keyLoadAction, restartAction } from '../history/log.ts';
import { Servers } from '../history/servers.ts';
import type { Stage } from '../history/stage.ts';
import { keyRing } from '../simulator/pipeline/key-ring.ts';
import type { Process } from '../simulator/world.ts';
import type { Balancer } from './nodes.ts';
import type { Part, Parts } from './parts.ts';
import type { People } from './people.ts';

export interface Layout {
  parts: Parts;
  /** Unset where each request goes to the node that really answered it. */
  balancer: Balancer | undefined;
  loadsKeys: boolean;
  /** Set where only some requests are to be run. */
  runsRow: ((row: LoggedRequest, part: Part | undefined) => boolean) | undefined;
}

/** The rehearsal's servers. They restart and reload their keys when the real ones did. */
export class Site {
  readonly #stage: Stage;
  readonly #people: People;
  readonly #layout: Layout;
  readonly #servers: Servers;
  /** Nodes are taken to share one key ring. */
  readonly #keys: Process = {};

  constructor(stage: Stage, people: People, layout: Layout, start: number) {
    this.#stage = stage;
    this.#people = people;
    this.#layout = layout;
    this.#servers = new Servers(stage, people.browsers, start, this.#standIns);
  }

  /** What befell a node that is no longer there befalls them all. */
  readonly #standIns = (node: string): string[] => {
    const names = this.#layout.balancer?.names;
    return names && !names.includes(node) ? names : [node];
  };

  reach(time: number): void {
    this.#servers.reach(time);
  }

  /** Takes the stage's row. False if it is a request that is yet to be run. */
  take(): boolean {
    const { row } = this.#stage;
    const { parts, balancer, loadsKeys, runsRow } = this.#layout;
    const part = parts.of(row);
    const sendTo = (machine: string) => (row.caller = { ...row.caller, machine });
    if (balancer && row.call.action !== restartAction && row.path !== null)
      sendTo(balancer.nodeFor(row, part));
    let isServers = false;
    for (const name of this.#standIns(this.#stage.node)) {
      if (name !== this.#stage.node) sendTo(name);
      isServers = this.#servers.take();
    }
    if (loadsKeys) this.#loadKeys();
    return isServers || runsRow?.(row, part) === false || !this.#people.admit(part);
  }

  #loadKeys(): void {
    const stage = this.#stage;
    const {
      call: { action },
      time,
    } = stage.row;
    const inUse = this.#keys.ring?.ids.at(-1);
    const isStart = action === restartAction && stage.ledger.between('restart', time - 1, time).length > 0;
    if (action === keyLoadAction || isStart) delete this.#keys.ring;
    if (keyRing(stage, this.#keys).includes(inUse ?? '') || inUse === undefined) return;
    this.#servers.replaceRing(time);
    stage.note('key-ring');
  }
}
