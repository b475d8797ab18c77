import type { Access } from '../feature.ts';
import type { HistoryCalls } from './calls.ts';

export const historyAccess: Access<HistoryCalls> = {
  replayLog: true,
  replayState: true,
  stopReplay: true,
  reconciliation: true,
  pastStore: true,
  incidentGroups: true,
  affectedPeople: true,
  incidents: true,
};
