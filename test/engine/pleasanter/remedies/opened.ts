import { remedyCalls } from '../../../../src/engine/api/remedy/calls.ts';
import { remedyJobs } from '../../../../src/engine/api/remedy/jobs.ts';
import { applicationOf } from '../../../../src/engine/applications.ts';
import { inWords, judge } from '../../../support/case.ts';

const run = (name, order) => remedyJobs[name](order, { check() {} });

/** The remedy calls on some inputs. Their jobs run in this thread, which is much quicker than starting others. */
export async function opened(inputs, settings) {
  const { study, judgement, findings } = await judge(inputs, settings);
  const application = applicationOf(study.replica);
  const open = {
    application,
    study,
    file: { path: study.replica.db.name },
    settings: study.settings,
    judgement,
  };
  const calls = remedyCalls({
    holder: { case: open, withHistory: () => open },
    jobs: { run, runQuietly: run },
  });
  const remedy = async (rule, more, audience = 'revealed') =>
    inWords(await calls.remedy({ rule, language: 'en', ...more }), 'en', audience);
  return {
    findings,
    remedy,
    endSessions: (endSessions, more) => remedy(undefined, { endSessions, ...more }),
    scriptable: async () => inWords(await calls.scriptable({})),
    refusal: (rule) => remedy(rule).catch((error) => error.problem.code.text),
  };
}
