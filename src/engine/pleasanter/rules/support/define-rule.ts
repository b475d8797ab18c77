import type { Store } from '../../../model/entry.ts';
import type { Observation, Rule } from '../../../model/finding.ts';
import {
  defineMessage,
  defineMessages,
  just,
  type Message,
  type Say,
  type Text,
} from '../../../model/message.ts';
import { isAssumed } from '../../../model/setting.ts';
import type { KeyKindId } from '../../catalog/key-kind.ts';
import { isLogAlone } from '../../context/log-extent.ts';
import type { PleasanterCure } from '../../remedies/cure.ts';
import type { SettingName } from '../../settings/values.ts';
import type { PleasanterStudy } from '../../study.ts';
import { symptom, type SymptomId } from '../../symptoms.ts';
import { storeNeeds } from '../../queries/needs.ts';

interface Result {
  /** Those with a count of 0 are dropped. */
  observations: Observation[];
  /** Inputs that were wanted besides the stores. */
  needs?: Message[];
}

export interface PleasanterRule extends Rule<PleasanterStudy> {
  cure?: PleasanterCure;
}

interface Definition<Name extends string> {
  id: string;
  symptoms: SymptomId[];
  keys: KeyKindId[];
  restsOn: SettingName[];
  /** The one back end that the rule concerns. */
  backend?: Store;
  applies?(study: PleasanterStudy): boolean;
  /** The stores that must be whole for a full check. By default, the one that Pleasanter reads. */
  stores?(study: PleasanterStudy): Store[];
  /** Whether it can pass a case that has no store at all. */
  withoutStore?(study: PleasanterStudy): boolean;
  conditions: string[];
  forEngineer?: true;
  texts: Record<Name | 'name', Text>;
  cure?: Omit<PleasanterCure, 'caution' | 'confirmed'> & { caution: Text; confirmed?: SettingName[] };
  check(study: PleasanterStudy, say: Record<Name, Say>): Result;
}

export function defineRule<Name extends string>(definition: Definition<Name>): PleasanterRule {
  const { id, keys, restsOn, backend, conditions, cure } = definition;
  const say = defineMessages(`rule.${id}`, definition.texts);
  return {
    id,
    name: say.name(),
    symptoms: definition.symptoms.map(symptom),
    keys,
    restsOn,
    conditions,
    ...(definition.forEngineer && { forEngineer: true }),
    ...(cure && { cure: { ...cure, caution: defineMessage(`cure.${id}`, cure.caution)() } }),
    check(study) {
      const logAlone = isLogAlone(study.replica);
      if ((backend && backend !== study.backend) || definition.applies?.(study) === false) {
        const isGuess = logAlone && isAssumed(study.settings['Session.UseKeyValueStore']);
        return isGuess
          ? { observations: [], needs: just(storeNeeds(study.replica, [backend ?? study.backend])) }
          : { observations: [], inapplicable: true };
      }
      const result = definition.check(study, say);
      const observations = result.observations.filter(({ count }) => count > 0);
      const named = definition.stores?.(study) ?? [study.backend];
      const stores =
        named.length === 0 && logAlone && !definition.withoutStore?.(study) ? [study.backend] : named;
      const needs = [...storeNeeds(study.replica, stores), ...(result.needs ?? [])];
      return needs.length === 0 ? { observations } : { observations, needs: just(needs) };
    },
  };
}
