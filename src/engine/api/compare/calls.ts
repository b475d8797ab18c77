import { countsOf, pageOfPairs, pairById } from '../../case/compare/list.ts';
import type { Change } from '../../case/compare/sides.ts';
import type { Answers, CallContext } from '../feature.ts';
import { withinPage } from '../results.ts';
import { differenceOf, noSuchDifference } from './differences.ts';
import {
  compareWith,
  currentComparison,
  endComparison,
  withOther,
  type CompareRequest,
} from './other-capture.ts';
import type { Comparison, Difference, DifferencePage } from './results.ts';
import { comparisonOf } from './views.ts';

export interface CompareCalls {
  /** Loads another capture beside the open case, in place of any earlier one. It can be cancelled. */
  compareWith(request: CompareRequest): Promise<Comparison>;
  comparison(request: object): Comparison | null;
  /** At most 500 rows, by owner, key and page. */
  differences(request: { change: Change; user?: number; offset: number; limit: number }): DifferencePage;
  /** One difference, with more of its fields. */
  difference(request: { id: number }): Difference;
  endComparison(request: object): null;
}

const fieldLimits = { listed: 50, alone: 500 };

export function compareCalls(context: CallContext): Answers<CompareCalls> {
  const { holder } = context;
  const summary = () => withOther(context, (other, compared) => comparisonOf(holder.case, other, compared));
  return {
    compareWith: (request) => compareWith(context, request).then(summary),
    comparison: () => (currentComparison(context) ? summary() : null),
    differences: ({ change, user, offset, limit }) =>
      withOther(context, (other, compared) => {
        const counts = user === undefined ? compared.tally : countsOf(other.replica, user);
        const page = { change, user, offset, limit: withinPage(limit) };
        const rows = pageOfPairs(other.replica, counts, page).map((pair) =>
          differenceOf(holder.case, other, compared, pair, fieldLimits.listed),
        );
        return { rows, counts };
      }),
    difference: ({ id }) =>
      withOther(context, (other, compared) => {
        const pair = pairById(other.replica, id);
        if (!pair) throw noSuchDifference();
        return differenceOf(holder.case, other, compared, pair, fieldLimits.alone);
      }),
    endComparison() {
      endComparison(context);
      return null;
    },
  };
}
