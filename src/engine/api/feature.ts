import type { Vetted } from '../report/disclosed.ts';
import type { CaseHolder } from './case-holder.ts';
import type { PeekRows } from './results.ts';
import type { JobRunner } from './job-runner.ts';

type Asked<Call> = Call extends (request: infer Request) => unknown ? Request : never;
type Told<Call> = Call extends (request: never) => infer Result ? Vetted<Awaited<Result>> : never;

/** A call whose result could hold an untagged string does not compile. */
export type Answers<Calls> = {
  [Name in keyof Calls]: (request: Asked<Calls[Name]>) => Told<Calls[Name]> | Promise<Told<Calls[Name]>>;
};

/**
 * Whether the window may make each call. One that writes to a path is the host's to make, after it has asked the
 * user. For one that reads paths, a function gives them, and the user must have chosen each.
 */
export type Access<Calls> = { [Name in keyof Calls]: boolean | ((request: Asked<Calls[Name]>) => string[]) };

export interface CallContext {
  holder: CaseHolder;
  jobs: JobRunner;
  /** A folder private to the user, removed at exit. */
  scratch: string;
  demoFolder: string;
  sendRows: (rows: PeekRows) => Promise<void>;
}
