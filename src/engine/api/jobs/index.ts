import { recordLog } from '../replay/jobs.ts';
import { importCase, judgeCase, prepareCase, saveCase } from './case-jobs.ts';
import { peekFile } from './peek.ts';

/** Work that may take long. Each job gets a thread and a connection of its own. */
export const jobs = { importCase, judgeCase, prepareCase, saveCase, peekFile, recordLog };

export type Jobs = typeof jobs;
