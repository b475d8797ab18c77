import type { Change, MoveTarget } from './change.ts';
import type { Finding, Judgement } from './finding.ts';

/** Each affected entry is an item of evidence, up to this many for a finding. */
export const moveEvidenceLimit = 1000;

export interface MoveFinding extends Finding {
  /** How many users are known to own the affected entries. */
  users: number;
}

export interface Preflight {
  /** Worst first. */
  findings: MoveFinding[];
  notChecked: Judgement['notChecked'];
  /** How many entries were written on the target. */
  tried: number;
  /** How many of them would not work there, and how many users own those. */
  affected: number;
  users: number;
}

/** How to tell that an owner of one capture is another owner of the next. */
export interface Renaming {
  /** The kind of owner whose identifier can be replaced. */
  ownerKind: string;
  /** SQL on `entries e` and `keys k`: values so particular that two owners would not both hold them. */
  tellingValue: string;
}

export interface PreflightChecker<Study> {
  /** `between` is told how many entries were tried so far, and may throw to cancel. `also` changes with the move. */
  check(study: Study, to: MoveTarget, between: (tried: number) => void, also?: Change): Preflight;
  renaming(study: Study): Renaming;
}
