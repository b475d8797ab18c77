import type { Calls } from '../api.ts';
import { caseCalls } from './case-calls.ts';
import type { Answers, Surroundings } from './feature.ts';
import { compareCalls } from './compare/calls.ts';
import { historyCalls } from './history/calls.ts';
import { investigationCalls } from './investigation/calls.ts';
import { itemCalls } from './items/calls.ts';
import { liveCalls } from './live/calls.ts';
import { loginCalls } from './logins/calls.ts';
import { rehearsalCalls } from './rehearsal/calls.ts';
import { remedyCalls } from './remedy/calls.ts';
import { reportCalls } from './report/calls.ts';
import { sheetCalls } from './sheets/calls.ts';
import { simulatorCalls } from './simulator/calls.ts';
import { timelineCalls } from './timeline/calls.ts';

export const createCalls = (surroundings: Surroundings): Answers<Calls> => ({
  ...caseCalls(surroundings),
  ...compareCalls(surroundings),
  ...historyCalls(surroundings),
  ...investigationCalls(surroundings),
  ...itemCalls(surroundings),
  ...liveCalls(surroundings),
  ...loginCalls(surroundings),
  ...rehearsalCalls(surroundings),
  ...remedyCalls(surroundings),
  ...reportCalls(surroundings),
  ...sheetCalls(surroundings),
  ...simulatorCalls(surroundings),
  ...timelineCalls(surroundings),
});
