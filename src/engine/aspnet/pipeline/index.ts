import { specOfOperation } from '../../model/operation.ts';
import { specsOf } from '../../model/script-fields.ts';
import type { Simulator } from '../../model/simulation.ts';
import type { AspNetStudy } from '../study.ts';
import { lessons } from './lessons.ts';
import { partitioner } from './partitioner.ts';
import { scriptFor } from './script/from-entries.ts';
import { operations } from './script/operations.ts';
import { PipelineRun } from './script/run.ts';
import { setupFields } from './script/setup.ts';

export const simulator: Simulator<AspNetStudy> = {
  timed: true,
  operations: operations.map(specOfOperation),
  setup: specsOf(setupFields),
  lessons,
  run: (script, study, options) => new PipelineRun(script, study, options),
  scriptFor,
  partitioner,
};
