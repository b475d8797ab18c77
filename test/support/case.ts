import { readGiven } from '../../src/engine/api/given-settings.ts';
import { applicationOf, applications } from '../../src/engine/applications.ts';
import { openReplica } from '../../src/engine/case/file.ts';
import { judge as runRules } from '../../src/engine/case/judge.ts';
import { loadCase } from '../../src/engine/case/load/load.ts';
import { findInputs } from '../../src/engine/read/index.ts';
import { disclose } from '../../src/engine/report/disclose.ts';
import { afterFile, scratchPath } from './dumps.ts';

export * from './dumps.ts';

/** Loads files into a case. `settings` are given as typed: `{ capturedAt: '2026-10-06 10:00', zone: 'UTC+9' }`. */
export async function studyOf(paths, settings = {}, options = {}) {
  const path = scratchPath('case.loupe');
  await loadCase(path, applications, { paths, inputs: await findInputs(paths), progress() {}, ...options });
  const replica = openReplica(path);
  afterFile(() => replica.db.close());
  // A rule that throws must fail its test, not pass as "not checked".
  process.env.LOUPE_DEBUG = '1';
  afterFile(() => delete process.env.LOUPE_DEBUG);
  const application = applicationOf(replica);
  const { given } = readGiven(
    Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)])),
  );
  return application.study(
    replica,
    application.settings.complete(replica, { ...replica.settings('file'), ...given }),
  );
}

/** Anything that the engine returns, as text. */
export const inWords = (result, language = 'en', audience = 'window') =>
  disclose(result, { language, audience, form: 'text' }, 'test');

/** `{ findings, notChecked, passed }` in English, with the `study` and the undisclosed `judgement`. */
export async function judge(paths, settings) {
  const study = await studyOf(paths, settings);
  const judgement = runRules(applicationOf(study.replica).rules, study, study.settings);
  return { ...inWords(judgement), judgement, study };
}
