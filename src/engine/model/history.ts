// Every time here is the database's wall time, the clock of the rows and logs.

/** `recent` is the log's last ten days. */
export type Reach = 'recent' | 'whole';

/** Tells what happened from a log of requests. All but `replaying` expect the replay of their reach to be done. */
export interface Historian<Study> {
  /** Replays the log, unless that is done. Yields often how far it has come, from 0 to 1. */
  replaying(study: Study, reach: Reach): Iterator<number, unknown>;
}
