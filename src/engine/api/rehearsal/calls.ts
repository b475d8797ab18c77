import type { Trial } from '../../model/change.ts';
import type { Recommendation, Setup } from '../../model/rehearsal.ts';
import type { Answers, CallContext } from '../feature.ts';
import { preflight, recommend, rehearserOf, type PreflightResult, type TypedChange } from './preflight.ts';

export interface RehearsalCalls {
  /** What a change can alter, as it is today. */
  setup(request: object): Promise<Setup>;
  /** What a change would lose, break or mend. `listed` cuts each list of incidents short. It can be cancelled. */
  preflight(request: TypedChange & { listed?: number }): Promise<PreflightResult>;
  /** The usual remedies, each tried on top of a change. Null without a log. It can be cancelled. */
  recommend(request: TypedChange): Promise<Recommendation | null>;
  /** The changes worth rehearsing for what a rule finds. */
  trials(request: { rule: string }): Trial[];
}

export function rehearsalCalls(context: CallContext): Answers<RehearsalCalls> {
  const { holder } = context;
  return {
    async setup() {
      const open = await holder.withHistory();
      return rehearserOf(open).setup(open.study);
    },
    async preflight({ listed, ...change }) {
      const { rehearsal: whole, ...result } = await preflight(context, change);
      const rehearsal = whole && {
        ...whole,
        incidents: whole.incidents.slice(0, listed),
        added: whole.added.slice(0, listed),
        avoided: whole.avoided.slice(0, listed),
      };
      return { ...result, rehearsal };
    },
    recommend: (change) => recommend(context, change),
    trials: ({ rule }) => holder.case.application.rehearser?.trialsFor(holder.case.study, rule) ?? [],
  };
}
