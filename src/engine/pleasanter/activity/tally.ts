import type { Replica } from '../../case/replica.ts';
import { hour } from '../../model/wall-time.ts';
import { actor, termId } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import { restartAction } from '../history/log.ts';
import { toEnd, type Steps } from '../history/steps.ts';

/** The requests of one hour that have a duration, oldest first. A log has millions, so each field is a column. */
export interface Timings {
  /** From the start of the hour. */
  offsets: Uint32Array;
  elapsed: Uint32Array;
  /** The id of its action's name; 0 for the first of its action since its node started, which waits for the compiler. */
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
  /** By the id of its name, when each node first logged a row. */
  nodes: Map<number, number>;
}

type Row = [
  time: number,
  user: number,
  action: number,
  node: number,
  elapsed: number,
  failed: number,
  isServers: number,
];

const rowsSql = `SELECT time, coalesce(${actor}, 0), coalesce(action, -1), coalesce(machine, 0), coalesce(elapsed, 0),
  error NOT NULL OR coalesce(type, 0) >= 80, path IS NULL AND owner IS NULL
  FROM requests WHERE time >= ? AND time < ? ORDER BY time`;

export const hourOf = (time: number): number => Math.floor(time / hour) * hour;

class Counter {
  readonly nodes = new Map<number, number>();
  readonly #replica: Replica;
  readonly #restart: number | null;
  /** An exception has a row of its own, besides that of its request. */
  readonly #exceptions: Set<number>;
  /** By node, the actions that it has run since it started. */
  readonly #warm = new Map<number, Set<number>>();

  constructor(replica: Replica) {
    this.#replica = replica;
    this.#restart = replica.number(`SELECT ${termId}`, restartAction);
    this.#exceptions = new Set(
      replica.column<number>(`SELECT id FROM terms WHERE text LIKE '%:OnException'`),
    );
  }

  count(from: number): Tally {
    const start = hourOf(from);
    const people = new Set<number>();
    const timed: Row[] = [];
    let [requests, errors] = [0, 0];
    for (const row of this.#replica.allCells(rowsSql, from, start + hour) as Row[]) {
      const [time, user, action, node, elapsed, failed, isServers] = row;
      errors += failed;
      if (node && !this.nodes.has(node)) this.nodes.set(node, time);
      if (action === this.#restart) this.#warm.set(node, new Set());
      else if (!isServers && !this.#exceptions.has(action)) {
        requests++;
        if (user > 0) people.add(user);
        if (elapsed > 0) timed.push(row);
        const warm = this.#warm.get(node);
        if (warm?.has(action) === false) row[2] = 0;
        warm?.add(action);
      }
    }
    const column = (valueOf: (row: Row) => number) => Uint32Array.from(timed.map(valueOf));
    const timings = {
      offsets: column((row) => row[0] - start),
      users: column((row) => row[1]),
      actions: column((row) => row[2]),
      elapsed: column((row) => row[4]),
    };
    return { hour: start, requests, people: people.size, errors, timings };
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
