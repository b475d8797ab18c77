import type { Replica } from '../../case/replica.ts';
import { hour } from '../../model/wall-time.ts';
import { allRequests } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import { actorOf, hasFailed, isException, isServers, restartAction } from '../history/log.ts';
import { toEnd, type Steps } from '../history/steps.ts';

/** The requests of one hour that have a duration, oldest first. A log has millions, so each field is a column. */
export interface Timings {
  /** From the start of the hour. */
  offsets: Uint32Array;
  elapsed: Uint32Array;
  /** A number for its action; 0 for the first of its action since its node started, which waits for the compiler. */
  actions: Uint32Array;
  users: Uint32Array;
}

/** What the log's rows say of one hour, with no replay. */
export interface Tally {
  hour: number;
  requests: number;
  people: number;
  errors: number;
  timings: Timings;
}

export interface Tallies {
  /** Only the hours that have a row. */
  hours: Tally[];
  /** By its name, when each node first logged a row. */
  nodes: Map<string, number>;
}

export const hourOf = (time: number): number => Math.floor(time / hour) * hour;

class Counter {
  readonly nodes = new Map<string, number>();
  readonly #replica: Replica;
  readonly #actions = new Map<string | null, number>();
  /** By node, the actions that it has run since it started. */
  readonly #warm = new Map<string | null, Set<string | null>>();

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  count(from: number): Tally {
    const start = hourOf(from);
    const people = new Set<number>();
    const timed: Record<keyof Timings, number[]> = { offsets: [], users: [], actions: [], elapsed: [] };
    let [requests, errors] = [0, 0];
    for (const row of allRequests(
      this.#replica,
      'WHERE time >= ? AND time < ? ORDER BY time',
      from,
      start + hour,
    )) {
      const { time, call, caller, elapsed } = row;
      const { action } = call;
      if (hasFailed(call)) errors++;
      if (caller.machine !== null && !this.nodes.has(caller.machine)) this.nodes.set(caller.machine, time);
      if (action === restartAction) this.#warm.set(caller.machine, new Set());
      if (isServers(row) || isException(call)) continue;
      requests++;
      const user = actorOf(row);
      if (user > 0) people.add(user);
      const warm = this.#warm.get(caller.machine);
      if (elapsed !== null && elapsed > 0) {
        timed.offsets.push(time - start);
        timed.users.push(user);
        timed.actions.push(warm?.has(action) === false ? 0 : this.#numberOf(action));
        timed.elapsed.push(elapsed);
      }
      warm?.add(action);
    }
    const timings = {
      offsets: Uint32Array.from(timed.offsets),
      users: Uint32Array.from(timed.users),
      actions: Uint32Array.from(timed.actions),
      elapsed: Uint32Array.from(timed.elapsed),
    };
    return { hour: start, requests, people: people.size, errors, timings };
  }

  #numberOf(action: string | null): number {
    if (!this.#actions.has(action)) this.#actions.set(action, this.#actions.size + 1);
    return this.#actions.get(action) ?? 0;
  }
}

const known = new WeakMap<Ledger, Tallies>();

/** Counts the ledger's rows, unless that is done. Yields after each hour. */
export function* tallying(ledger: Ledger): Steps<Tallies> {
  const { first, last, plan } = ledger;
  const { replica } = plan.study;
  const done = known.get(ledger);
  if (done) return done;
  const counter = new Counter(replica);
  const tallies: Tallies = { hours: [], nodes: counter.nodes };
  for (let from: number | null = first; from !== null && from <= last;) {
    const tally = counter.count(from);
    tallies.hours.push(tally);
    yield 1;
    from = replica.number('SELECT min(time) FROM requests WHERE time >= ?', tally.hour + hour);
  }
  known.set(ledger, tallies);
  return tallies;
}

export const talliesOf = (ledger: Ledger): Tallies => toEnd(tallying(ledger));
