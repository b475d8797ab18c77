import { evidenceLimit, severities, type Judgement, type Outcome, type Rule } from '../model/finding.ts';
import { defineMessages } from '../model/message.ts';
import { isAssumed, type Settings } from '../model/setting.ts';
import { plain } from '../model/tagged.ts';

const say = defineMessages('judge', {
  failed: {
    en: 'This rule failed on this case. That is a fault in Session Loupe; please report it.',
    ja: 'このルールの判定中にエラーが発生しました。Session Loupe の不具合ですので、ご報告ください。',
  },
});

function outcomeOf<Study>(rule: Rule<Study>, study: Study): Outcome {
  try {
    return rule.check(study);
  } catch (error) {
    if (process.env.LOUPE_DEBUG) throw error;
    return { observations: [], needs: say.failed() };
  }
}

/** Runs every rule; one that throws is listed as not checked. `between` may throw to cancel. */
export function judge<Study>(
  rules: Rule<Study>[],
  study: Study,
  settings: Settings,
  between?: () => void,
): Judgement {
  const judgement: Judgement = { findings: [], notChecked: [], passed: [] };
  for (const rule of rules) {
    between?.();
    const { observations, needs, inapplicable, files } = outcomeOf(rule, study);
    const { id, checklist, name } = rule;
    const named = { rule: plain(id), ...(checklist !== undefined && { checklist }), name };
    const assumed = rule.restsOn.filter((setting) => isAssumed(settings[setting])).map(plain);
    for (const observation of observations) {
      const evidence = observation.evidence.slice(0, evidenceLimit);
      judgement.findings.push({
        ...named,
        ...observation,
        evidence,
        symptoms: rule.symptoms,
        keys: rule.keys.map(plain),
        assumed,
        ...(rule.advice && observation.severity === 'info' && { advice: true }),
      });
    }
    if (files) judgement.files = files;
    if (needs) judgement.notChecked.push({ ...named, needs });
    else if (observations.length === 0) judgement.passed.push({ ...named, applicable: !inapplicable });
  }
  judgement.findings.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
  return judgement;
}
