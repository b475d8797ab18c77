import type { IncidentFilter, IncidentList, Reach } from '../../model/history.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { OpenCase } from '../open-case.ts';
import { resolveOne } from '../views/filter.ts';
import { historianOf } from './log.ts';

/** A filter as typed: the person by login, name or id, and each time as a text or a wall time. */
export interface IncidentQuery extends Pick<IncidentFilter, 'symptom' | 'group'> {
  user?: string | number | undefined;
  from?: string | number | undefined;
  until?: string | number | undefined;
  /** `whole` unless stated. */
  reach?: Reach | undefined;
}

function filterOf(open: OpenCase, { user, symptom, group, from, until }: IncidentQuery): IncidentFilter {
  const historian = historianOf(open);
  const timeOf = (time: typeof from, end: 'first' | 'last') =>
    typeof time === 'string' ? historian.timeOf(open.study, time, end) : time;
  return {
    ...{ symptom, group, from: timeOf(from, 'first'), until: timeOf(until, 'last') },
    user: user === undefined ? undefined : resolveOne(open.study, 'user', user),
  };
}

/** Paging asks for the same list again and again. */
const lastListed = new WeakMap<OpenCase, { key: string; list: IncidentList }>();

export async function incidentsIn(holder: CaseHolder, query: IncidentQuery): Promise<IncidentList> {
  const { reach = 'whole' } = query;
  // A slip is refused before the wait for the replay.
  filterOf(holder.case, query);
  const open = await holder.withHistory(reach, 'losses');
  const filter = filterOf(open, query);
  const [key, last] = [JSON.stringify([reach, filter]), lastListed.get(open)];
  const list = last?.key === key ? last.list : historianOf(open).incidents(open.study, reach, filter);
  lastListed.set(open, { key, list });
  return list;
}
