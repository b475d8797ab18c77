import type { Labelled } from './tagged.ts';

/** A figure for a 32-bit and for a 64-bit process. */
export type ByBitness<Value> = Record<'x86' | 'x64', Value>;

export interface Repartition {
  from: number;
  to: number;
}

/** Where an id is looked for before and after the change. Stores count from 0. */
export type Placement = { id: Labelled } & ByBitness<Repartition>;

export interface PartitionReport extends Repartition {
  /** The live sessions that were counted, and the expired ones that were not. */
  sessions: number;
  expired: number;
  /** How many sessions are looked for in another store after the change. */
  stranded: ByBitness<number>;
  /** How many ids go to each store. */
  before: ByBitness<number[]>;
  after: ByBitness<number[]>;
  /** How many a 32-bit and a 64-bit process send to different stores, before the change. */
  strandedByBitness: number;
  /** The first sessions of the case. */
  examples: Placement[];
}

export interface Partitioner<Study> {
  /** `id` is a session id, or the alias of one in the case. */
  place(id: string, change: Repartition, study: Study): Placement;
  /** Yields after each batch of sessions, so that the caller can do other work or give up. */
  survey(change: Repartition, study: Study): Generator<void, PartitionReport>;
}
