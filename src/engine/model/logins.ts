import type { Message } from './message.ts';
import type { Labelled } from './tagged.ts';

/**
 * What a row rests on.
 *
 * - `both`: the store holds the ticket, and the log shows the login that wrote it.
 * - `inferred`: the store holds the ticket, and its browser is a likely one.
 * - `store`: the store holds the ticket, and nothing points to a browser.
 * - `log`: the requests say that it should be valid.
 */
export type LoginBasis = 'both' | 'inferred' | 'store' | 'log';

/** A login that the server would accept at the capture. Times are the database's wall time. */
export interface LiveLogin {
  /** As `Names.user` takes it. Null where only the login name is known. */
  person: number | null;
  /** Null also where the id was made up for a name in the log. */
  userId: number | null;
  user: Labelled;
  login: Labelled | null;
  since: number | null;
  lastRequest: number | null;
  expires: number | null;
  address: Labelled | null;
  /** Its kind, such as `Edge, Windows`. */
  browser: Labelled | null;
  ticket: Labelled | null;
  remembered: boolean | null;
  switchedTo: Labelled | null;
  basis: LoginBasis;
  notes: Message[];
}

/** One person. A ticket names a login and a log an id, and a case may lack the table that joins the two. */
export interface Whose {
  person: number | null;
  login: string | null;
}

export interface LoginRegister<Study> {
  /** Newest first. Expects the whole log to have been replayed. */
  live(study: Study): LiveLogin[];
  /** What the list cannot show. */
  limits(study: Study): Message[];
}
