import type { Calls } from '../api.ts';
import type { Problem } from '../model/refusal.ts';
import type { Disclosed, Form, Reader } from '../report/disclosed.ts';
import type { PeekRows, Progress } from './results.ts';

export type { OpenRequest } from './open-request.ts';
export type * from '../model/catalog.ts';
export type * from '../model/entry.ts';
export type * from '../model/entry-filter.ts';
export type { Severity } from '../model/finding.ts';
export type { Language } from '../model/message.ts';
export type { Problem } from '../model/refusal.ts';
export type { SettingView } from '../model/setting.ts';
export type * from '../model/simulation.ts';
export type { Link } from '../model/tagged.ts';
export type * from '../report/disclosed.ts';
export type { RemedySubject } from './remedy/calls.ts';
export type * from './results.ts';

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Result<Name extends CallName, F extends Form = 'rich'> = Disclosed<
  Awaited<ReturnType<Calls[Name]>>,
  F
>;

/** Errors travel as data, since an `Error` loses its fields between threads. */
export type Answer<Value, F extends Form = 'rich'> =
  { ok: true; value: Value } | { ok: false; problem: Disclosed<Problem, F> };

export type Call = <Name extends CallName, F extends Form>(
  name: Name,
  request: Request<Name>,
  reader: Reader<F>,
) => Promise<Answer<Result<Name, F>, F>>;

export interface EngineEvents {
  /** At most ten times a second during long work. */
  progress(progress: Disclosed<Progress>): void;
  /** Reading waits while these promises are pending. */
  rows(rows: Disclosed<PeekRows, 'text'>): Promise<void>;
}
