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
import { aspnet } from './aspnet/index.ts';
import type { CaseApplication } from './case/application.ts';
import type { Study } from './model/application.ts';
import type { LogReplayer } from './model/simulation.ts';
import { pleasanter } from './pleasanter/index.ts';
import { pleasanterLogs } from './pleasanter/replay/index.ts';

export type { OpenRequest } from './api/case-calls.ts';
export { exportGuide as aspnetExportGuide } from './aspnet/remedies/export-guide.ts';
export { pleasanterConnections as connections } from './pleasanter/connections/index.ts';

/** The one that the catalog, the simulator and the wizard show while no case is open. */
export const application: Required<Omit<CaseApplication, 'comparer'>> = pleasanter;
/** The systems whose sessions the engine analyses. */
export const applications: [CaseApplication, ...CaseApplication[]] = [application, aspnet];
export const logReplayer: LogReplayer<Study> = pleasanterLogs;

export { applicationOf } from './api/applications.ts';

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
