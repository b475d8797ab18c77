import type { Basis, VerdictOutcome } from '../../../model/investigation.ts';
import { defineMessage, type Params, type Say, type Text } from '../../../model/message.ts';
import type { Ledger } from '../../history/ledger.ts';
import type { Life, Login, Look, Prompt, Visit } from '../../history/records.ts';
import type { Behaviour } from '../../release.ts';
import type { Between, Fate, StepId } from '../trail.ts';

/** A value that a request does not get, or would not. */
export interface Miss {
  ledger: Ledger;
  life: Life;
  look: Look & { visit?: Visit };
}

/** A login that has ended by `time`, or is asked about then. */
export interface Lapse {
  ledger: Ledger;
  login: Login;
  time: number;
  prompt: Prompt | undefined;
}

/** Since when a cause has held, and what its sentence needs. */
export interface Held {
  time: number;
  visit?: Visit | undefined;
  possible?: boolean | undefined;
  likely?: boolean | undefined;
  params?: Params;
}

/** A change of set-up. */
export type Cure =
  'retention' | 'upgrade' | 'sticky' | 'save-type' | 'database' | 'key-ring' | 'persistence' | 'zone';

type Test<Subject> = (subject: Subject) => Held | false | undefined;

/** How a cause is recognised in the ledger. */
export interface Signs {
  outcome: VerdictOutcome;
  hasRemedy?: boolean;
  /** Its name in JSON. */
  id?: string;
  /** It is the person's own doing, so it is named before any other that holds too. */
  own?: true;
  /** The administrator's remedy is the deletion that the script of its rule makes. */
  deletes?: true;
  /** Any one of these would have prevented it. */
  cures?: Cure[];
  misses?: Test<Miss>;
  lapses?: Test<Lapse>;
}

interface Cause extends Signs {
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

export type Explain = ((params: Params, moment?: number | null) => Fate) & { signs?: Signs };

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
    explain.signs = { ...cause, hasRemedy: admin !== null };
    return [name, explain];
  });
  return Object.fromEntries(defined) as Record<Name, Explain>;
}

export const login = (userId: number, more: object = {}): object => ({ op: 'login', userId, ...more });
