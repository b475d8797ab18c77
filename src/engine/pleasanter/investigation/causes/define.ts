import type { Basis, VerdictOutcome } from '../../../model/investigation.ts';
import { defineMessage, type Params, type Say, type Text } from '../../../model/message.ts';
import type { Behaviour } from '../../release.ts';
import type { Between, Fate, StepId } from '../trail.ts';

interface Cause {
  outcome: VerdictOutcome;
  /** Set where a cause outside the session accounts for the complaint, rather than none being found. */
  explains?: true;
  /** Where the outcome's own would not tell what is going on. */
  label?: Text;
  step: StepId;
  /** `observed` unless stated. */
  basis?: Basis;
  /** The verdict's one sentence. */
  says: Text;
  user: Say | Text;
  admin: Say | Text | null;
  rules?: string[];
  fixedIn?: Behaviour;
  between?: Between;
}

export type Explain = (params: Params, moment?: number | null) => Fate;

/** Each way in which a value can fare, with its sentence and remedies. */
export function defineCauses<Name extends string>(
  scope: string,
  causes: Record<Name, Cause>,
): Record<Name, Explain> {
  const defined = Object.entries<Cause>(causes).map(([name, cause]): [string, Explain] => {
    const {
      outcome,
      explains = false,
      step,
      basis = 'observed',
      rules = [],
      fixedIn,
      between = null,
    } = cause;
    const sayOf = (part: string, text: Say | Text): Say =>
      typeof text === 'function' ? text : defineMessage(`cause.${scope}.${name}.${part}`, text);
    const [says, user] = [sayOf('says', cause.says), sayOf('user', cause.user)];
    const admin = cause.admin && sayOf('admin', cause.admin);
    const label = cause.label && sayOf('label', cause.label)();
    const explain: Explain = (params, moment = null) => ({
      ...{ cause: explain, outcome, explains, label, step, basis, rules, fixedIn, between, moment },
      summary: says(params),
      user: user(params),
      admin: admin?.(params) ?? null,
    });
    return [name, explain];
  });
  return Object.fromEntries(defined) as Record<Name, Explain>;
}

export const login = (userId: number, more: object = {}): object => ({ op: 'login', userId, ...more });
