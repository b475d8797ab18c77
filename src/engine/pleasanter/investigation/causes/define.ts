import type { Basis, VerdictOutcome } from '../../../model/investigation.ts';
import { defineMessage, type Message, type Params, type Say, type Text } from '../../../model/message.ts';
import type { Plain } from '../../../model/tagged.ts';
import type { Visit } from '../../history/records.ts';
import type { Behaviour } from '../../release.ts';
import { advice } from './advice.ts';
import { needs, type Need } from './needs.ts';
import type { Lapse, Miss, Test } from './signs.ts';

export type StepId = 'key' | 'owner' | 'page' | 'store' | 'lifetime';

/** A change of set-up. */
export type Cure =
  'retention' | 'upgrade' | 'sticky' | 'save-type' | 'database' | 'key-ring' | 'persistence' | 'zone';

/** What a verdict takes over from its cause, and a symptom may adjust. */
interface Traits {
  outcome: VerdictOutcome;
  /** Set where it accounts for the complaint, though the outcome is no loss. */
  explains?: true;
  step: StepId;
  basis: Basis;
  rules: string[];
  needs: Need[];
  fixedIn?: Behaviour | undefined;
  /** The simulator's steps between writing the value and looking for it. `nights` outlast RetentionPeriod. */
  between?: (scene: { userId: number; nights: number }) => object[];
}

interface Definition extends Partial<Traits> {
  outcome: VerdictOutcome;
  /** Its name in JSON. */
  id?: string;
  /** It is the person's own doing, so it is named before any other that holds too. */
  own?: true;
  /** The administrator's remedy is the deletion that the script of its rule makes. */
  deletes?: true;
  /** Any one of these would have prevented it. */
  cures?: Cure[];
  /** How it is recognised in the ledger: for a value, and for a login. */
  misses?: Test<Miss>;
  lapses?: Test<Lapse>;
  /** Where the outcome's own would not tell what is going on. */
  label?: Text;
  /** The verdict's one sentence. */
  says: Text;
  /** Unless stated, the user is asked to note the time, and the administrator has nothing to do. */
  user?: Say | Text;
  admin?: Say | Text;
}

/** What became of a value. */
export interface Fate extends Traits {
  cause: Cause;
  label: Message | undefined;
  summary: Message;
  user: Message;
  admin: Message | undefined;
  /** The database's wall time. */
  moment: number | null;
  /** The logged request that did it. */
  event?: Visit | undefined;
  /** The suppositions on whose answers the verdict waits. */
  open?: Set<string>;
  /** Set where the capture does not bear it out: the summary without the sentence that says so. */
  unreconciled?: Message;
}

/** `terms` are what every text may use. So is `at`, the moment. */
export interface Wording {
  terms: Params;
  stamp(wall: number): Plain;
}

export type Cause = Definition & ((inquiry: Wording, moment?: number | null, more?: Params) => Fate);

function defineCause(id: string, definition: Definition): Cause {
  const sayOf = (part: string, text: Say | Text) =>
    typeof text === 'function' ? text : defineMessage(`${id}.${part}`, text);
  const [says, user] = [sayOf('says', definition.says), sayOf('user', definition.user ?? advice.noteTime)];
  const admin = definition.admin && sayOf('admin', definition.admin);
  const label = definition.label && sayOf('label', definition.label)();
  const traits: Traits = { step: 'lifetime', basis: 'observed', rules: [], needs: [], ...definition };
  const wanted = traits.needs.map((need) => needs[need]());
  const cause: Cause = Object.assign((inquiry: Wording, moment: number | null = null, more?: Params) => {
    const params = { ...inquiry.terms, at: inquiry.stamp(moment ?? NaN), needs: wanted, ...more };
    return {
      ...traits,
      cause,
      label,
      moment,
      summary: says(params),
      user: user(params),
      admin: admin?.(params),
    };
  }, definition);
  return cause;
}

/** Each way in which a value can fare, with its sentence and remedies. */
export function defineCauses<Name extends string>(scope: string, causes: Record<Name, Definition>) {
  const named = Object.entries<Definition>(causes);
  const defined = named.map(([name, each]) => [name, defineCause(`cause.${scope}.${name}`, each)]);
  return Object.fromEntries(defined) as Record<Name, Cause>;
}

export const login = (userId: number): object => ({ op: 'login', userId });
