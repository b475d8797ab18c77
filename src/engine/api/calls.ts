import type { Calls } from '../api.ts';
import { caseCalls } from './case-calls.ts';
import type { Answers, CallContext } from './feature.ts';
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

export const createCalls = (context: CallContext): Answers<Calls> => ({
  ...caseCalls(context),
  ...compareCalls(context),
  ...historyCalls(context),
  ...investigationCalls(context),
  ...itemCalls(context),
  ...liveCalls(context),
  ...loginCalls(context),
  ...rehearsalCalls(context),
  ...remedyCalls(context),
  ...reportCalls(context),
  ...sheetCalls(context),
  ...simulatorCalls(context),
  ...timelineCalls(context),
});
