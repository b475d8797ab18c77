import type { PeekRows, Progress } from '../results.ts';

/** What a running job can do besides its work. */
export interface JobContext {
  /** Throws if the job was cancelled. Call it between bounded steps. */
  check: () => void;
  /** Checks too. */
  progress(progress: Progress): void;
  /** Blocks while the host is behind. */
  rows(rows: PeekRows): void;
}

export const stage = (name: Progress['stage'], entries = 0): Progress => ({
  stage: name,
  file: null,
  done: 0,
  total: 0,
  entries,
});
