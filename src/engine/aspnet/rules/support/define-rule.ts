import {
  evidenceLimit,
  severities,
  type AuditedFile,
  type Evidence,
  type Rule,
  type Severity,
} from '../../../model/finding.ts';
import { defineMessages, just, type Message, type Say, type Text } from '../../../model/message.ts';
import type { AspNetStudy } from '../../study.ts';
import { symptom, type SymptomId } from '../../symptoms.ts';

/** An item of evidence, which may be graver or milder than its rule. */
export interface Spot extends Evidence {
  severity?: Severity;
}

/** What a rule saw in one kind of input. */
export interface Result {
  spots: Spot[];
  /** How many more there are, where a query was capped. */
  omitted?: number;
  needs?: Message[];
  inapplicable?: boolean;
  files?: AuditedFile[];
  /** In place of the rule's own, where they depend on what was found. */
  wording?: Partial<Record<'title' | 'reason' | 'remedy', Message>>;
}

type Wording = 'name' | 'title' | 'reason' | 'remedy';

interface Definition<Name extends string> {
  id: string;
  /** Absent for a rule that the checklist does not have. */
  checklist?: number;
  severity: Severity;
  symptoms: SymptomId[];
  restsOn?: ('capturedAt' | 'executionTimeout')[];
  conditions: string[];
  /** Its info holds for a site that has merely kept the defaults. */
  advice?: true;
  /** What to know before running its script, which is written in `remedies`. */
  caution?: Text;
  texts: Record<Name | Wording, Text>;
  check(study: AspNetStudy, say: Record<Name | Wording, Say>): Result;
}

export function defineRule<Name extends string>(definition: Definition<Name>): Rule<AspNetStudy> {
  const { id, checklist, conditions, restsOn = [], advice, caution } = definition;
  const say = defineMessages(`aspnet.rule.${id}`, definition.texts);
  return {
    id,
    ...(checklist !== undefined && { checklist }),
    name: say.name(),
    symptoms: definition.symptoms.map(symptom),
    keys: [],
    restsOn,
    conditions,
    ...(advice && { advice }),
    ...(caution && {
      cure: {
        severities: [definition.severity],
        caution: defineMessages(`aspnet.rule.${id}`, { caution }).caution(),
      },
    }),
    check(study) {
      const { spots, omitted = 0, needs = [], wording, ...rest } = definition.check(study, say);
      const observations = severities.flatMap((wanted) => {
        const own = spots.flatMap(({ severity = definition.severity, ...evidence }) =>
          severity === wanted ? evidence : [],
        );
        const count = own.length + (wanted === definition.severity ? omitted : 0);
        if (count === 0) return [];
        const texts = { title: say.title({ count }), reason: say.reason(), remedy: say.remedy() };
        return { severity: wanted, count, ...texts, ...wording, evidence: own.slice(0, evidenceLimit) };
      });
      return { ...rest, observations, ...(needs.length > 0 && { needs: just(needs) }) };
    },
  };
}
