import { compareJobs } from '../compare/jobs.ts';
import { liveJobs } from '../live/jobs.ts';
import { remedyJobs } from '../remedy/jobs.ts';
import { reportJobs } from '../report/jobs.ts';
import { recordLog } from '../simulator/jobs.ts';
import { amendCase } from './amend-case.ts';
import {
  hashSource,
  importCase,
  judgeCase,
  openOlder,
  openSaved,
  prepareCase,
  saveCase,
} from './case-jobs.ts';
import { peekFile } from './peek.ts';

/** Work that may take long. Each job gets a thread and a connection of its own. */
export const jobs = {
  importCase,
  amendCase,
  hashSource,
  judgeCase,
  openSaved,
  openOlder,
  prepareCase,
  saveCase,
  peekFile,
  recordLog,
  ...compareJobs,
  ...liveJobs,
  ...remedyJobs,
  ...reportJobs,
};

export type Jobs = typeof jobs;
