import type { MoveTarget, Preflight } from '../../model/move.ts';
import type { FindingResult } from '../results.ts';

export interface PreflightResult extends Omit<Preflight, 'findings'> {
  to: MoveTarget;
  findings: (FindingResult & { users: number })[];
}
