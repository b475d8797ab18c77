import type { CaseCalls } from './api/case-calls.ts';
import type { CompareCalls } from './api/compare/calls.ts';
import type { HistoryCalls } from './api/history/calls.ts';
import type { InvestigationCalls } from './api/investigation/calls.ts';
import type { ItemCalls } from './api/items/calls.ts';
import type { LiveCalls } from './api/live/calls.ts';
import type { LoginCalls } from './api/logins/calls.ts';
import type { RehearsalCalls } from './api/rehearsal/calls.ts';
import type { RemedyCalls } from './api/remedy/calls.ts';
import type { ReportCalls } from './api/report/calls.ts';
import type { SheetCalls } from './api/sheets/calls.ts';
import type { SimulatorCalls } from './api/simulator/calls.ts';
import type { TimelineCalls } from './api/timeline/calls.ts';

/** Every call that a host can make. One case is open at a time. */
export interface Calls
  extends
    CaseCalls,
    CompareCalls,
    HistoryCalls,
    InvestigationCalls,
    ItemCalls,
    LiveCalls,
    LoginCalls,
    RehearsalCalls,
    RemedyCalls,
    ReportCalls,
    SheetCalls,
    SimulatorCalls,
    TimelineCalls {}
