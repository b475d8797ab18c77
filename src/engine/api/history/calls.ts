import type {
  AffectedPerson,
  Incident,
  IncidentSummary,
  Paged,
  Reach,
  Reconciliation,
  Slice,
} from '../../model/history.ts';
import type { Answers, CallContext } from '../feature.ts';
import type { PastSummary } from '../open-case.ts';
import { withinPage } from '../results.ts';
import { incidentsIn, type IncidentQuery } from './incidents.ts';
import { reconciliationOf } from './log.ts';
import { caseAsOf } from './past.ts';
import type { ReplayState } from './replayer.ts';

export interface HistoryCalls {
  /** Starts or resumes the replay of the log, and answers when it is done. So does every call that needs it. */
  replayLog(request: { reach: Reach }): Promise<null>;
  replayState(request: object): Record<Reach, ReplayState>;
  /** The calls that wait for the replay are refused with `replay-stopped`. */
  stopReplay(request: object): null;
  /** Of the log's last ten days. Null unless the case has both a log and a store. */
  reconciliation(request: object): Promise<Reconciliation | null>;
  /** The store that `asOf` selects in the calls for entries. */
  pastStore(request: { asOf: string }): Promise<PastSummary>;
  /** Every loss in the log, grouped by cause. */
  incidentGroups(request: IncidentQuery): Promise<IncidentSummary>;
  /** At most 500 rows each. */
  affectedPeople(request: IncidentQuery & Slice): Promise<Paged<AffectedPerson>>;
  incidents(request: IncidentQuery & Slice): Promise<Paged<Incident>>;
}

const bounded = ({ offset, limit }: Slice): Slice => ({
  offset: Math.max(0, offset),
  limit: withinPage(limit),
});

export const historyCalls = ({ holder }: CallContext): Answers<HistoryCalls> => ({
  replayLog: ({ reach }) => holder.withHistory(reach).then(() => null),
  replayState: () => ({ recent: holder.replayer.stateOf('recent'), whole: holder.replayer.stateOf('whole') }),
  stopReplay() {
    holder.replayer.stop();
    return null;
  },
  reconciliation: () => reconciliationOf(holder),
  async pastStore({ asOf }) {
    const { past } = await caseAsOf(holder, asOf);
    return past.summary;
  },
  incidentGroups: async (query) => (await incidentsIn(holder, query)).summary(),
  affectedPeople: async (query) => (await incidentsIn(holder, query)).people(bounded(query)),
  incidents: async (query) => (await incidentsIn(holder, query)).incidents(bounded(query)),
});
