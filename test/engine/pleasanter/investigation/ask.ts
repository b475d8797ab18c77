import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { resolveOne } from '../../../../src/engine/api/views/filter.ts';
import { inWords } from '../../../support/case.ts';

/** Puts a question to a judged case, words the answer in both languages, and runs its script. */
export function ask({ study, judgement }, { user, ...question }) {
  const complaint = { ...question, user: user === undefined ? undefined : resolveOne(study, 'user', user) };
  const answer = pleasanter.investigator.explain(study, complaint, judgement);
  const alternatives = pleasanter.investigator.alternatives(study, complaint, judgement);
  inWords([answer, alternatives], 'ja');
  const { script } = answer.verdict;
  const replayed = script && pleasanter.simulator.run(JSON.parse(script.text), study, {});
  return {
    ...inWords(answer),
    ...inWords(alternatives),
    replayed,
    outside: inWords(answer, 'en', 'outside'),
  };
}
