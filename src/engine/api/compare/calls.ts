import type { MoveTarget } from '../../model/move.ts';
import type { Answers, Surroundings } from '../feature.ts';
import { preflight } from './preflight.ts';
import type { PreflightResult } from './results.ts';

export interface CompareCalls {
  /** What would not work if the open case's entries were written on another back end or DBMS. */
  preflight(request: { to: MoveTarget }): Promise<PreflightResult>;
}

export const compareCalls = (surroundings: Surroundings): Answers<CompareCalls> => ({
  preflight: ({ to }) => preflight(surroundings, to),
});
