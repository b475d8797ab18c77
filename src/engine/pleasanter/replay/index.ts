import type { LogReplayer } from '../../model/simulation.ts';
import type { PleasanterStudy } from '../study.ts';
import { Recorder } from './recorder.ts';
import { LogRun } from './run.ts';

export const logReplayer: LogReplayer<PleasanterStudy> = {
  record: (path, study, options, between) => new Recorder(path, study, options, between),
  open: (path, study) => new LogRun(path, study),
};
