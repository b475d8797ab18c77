import type { Rule } from '../../../model/finding.ts';
import { defineMessage, type Message } from '../../../model/message.ts';
import type { AspNetStudy } from '../../study.ts';
import { symptom } from '../../symptoms.ts';
import type { Question } from '../../checklist/define-question.ts';
import { isCoreOnly } from './in-site.ts';

const asking = defineMessage('aspnet.rule.asking', {
  en: 'Ask: {question} If so: {advice}',
  ja: '要確認: {question} 該当する場合: {advice}',
});

/** Undefined if the question does not concern this case. */
export function ask(study: AspNetStudy, asked: Question): Message | undefined {
  const applies = asked.applies(study.replica) ?? !isCoreOnly(study);
  return applies ? asking({ question: asked.question, advice: asked.advice }) : undefined;
}

/** A rule that gives no finding, and is listed as not checked with its question. */
export const ruleOf = (question: Question): Rule<AspNetStudy> => ({
  id: question.id,
  checklist: question.checklist,
  name: question.name,
  symptoms: question.symptoms.map(symptom),
  keys: [],
  restsOn: [],
  check(study) {
    const needs = ask(study, question);
    return needs ? { observations: [], needs } : { observations: [], inapplicable: true };
  },
});
