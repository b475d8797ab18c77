import { addActivity } from './activity.ts';
import { addCheck } from './check.ts';
import { addCollect } from './collect.ts';
import { addDiff } from './diff.ts';
import { addEntries } from './entries.ts';
import { addExplain } from './explain.ts';
import { addImport } from './import.ts';
import { addIncidents } from './incidents.ts';
import { addKeys } from './keys.ts';
import { addLogins } from './logins.ts';
import { addPartitions } from './partitions.ts';
import { addPeek } from './peek.ts';
import { addPreflight } from './preflight.ts';
import { addRemedy } from './remedy.ts';
import { addReplay } from './replay/index.ts';
import { addReport } from './report.ts';
import { addServe } from './serve.ts';
import { addSymptoms } from './symptoms.ts';
import { addWatch } from './watch.ts';
import { addWindow } from './window.ts';

/** In the order of the help. */
export const commands = [
  addCheck,
  addSymptoms,
  addExplain,
  addIncidents,
  addActivity,
  addEntries,
  addLogins,
  addWatch,
  addReplay,
  addPreflight,
  addPartitions,
  addDiff,
  addReport,
  addRemedy,
  addCollect,
  addKeys,
  addImport,
  addPeek,
  addServe,
  addWindow,
];
