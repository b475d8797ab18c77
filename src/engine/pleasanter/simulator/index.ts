import type { Simulator } from '../../model/simulation.ts';
import type { PleasanterStudy } from '../study.ts';
import { lessons } from './lessons.ts';
import { operations } from './operations/index.ts';
import { specOfOperation } from '../../model/operation.ts';
import { specsOf } from '../../model/script-fields.ts';
import { scriptFor } from './script/from-entries.ts';
import { ScriptRun } from './script/run.ts';
import { setupFields } from './script/setup.ts';

export const simulator: Simulator<PleasanterStudy> = {
  operations: operations.map(specOfOperation),
  setup: specsOf(setupFields),
  lessons,
  run: (script, study, options) => new ScriptRun(script, study, options),
  scriptFor,
};
