import { crowdedProcess } from './crowded-process.ts';
import { hardCodedPartitions } from './hard-coded-partitions.ts';
import { reachableDatabase } from './reachable-database.ts';
import type { Question } from '../checklist/define-question.ts';
import { loginRights } from '../checklist/login-rights.ts';
import { unpinnedFarm } from './unpinned-farm.ts';

/** What only a person can answer, in the checklist's order. */
export const questions: Question[] = [
  crowdedProcess,
  unpinnedFarm,
  hardCodedPartitions,
  loginRights,
  reachableDatabase,
];
