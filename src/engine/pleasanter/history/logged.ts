import type { Replica, SqlValue } from '../../case/replica.ts';
import { actor, ownerId, requests, type LoggedRequest } from '../context/requests.ts';
import { pageOfRoute, routeOf } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Routed } from './visit.ts';

/** The newest requests that are followed for one person. */
export const visitLimit = 3000;

export interface Person {
  userId: number | null;
  /** One browser to include, whoever uses it. */
  owner?: string | undefined;
}

/** A wizard asks about one person again and again, at other times and under other suppositions. */
interface Memory {
  person: string;
  until?: number;
  /** Those up to `until`, oldest first. */
  newest: LoggedRequest[];
  rows: Map<number, LoggedRequest>;
  routes: Map<string, Routed>;
}
const memories = new WeakMap<Replica, Memory>();

function memoryOf(replica: Replica, { userId, owner }: Person): Memory {
  const person = JSON.stringify([userId, owner]);
  let memory = memories.get(replica);
  // Asking about many different times must not gather the whole log.
  if (memory?.person !== person || memory.rows.size > 10 * visitLimit)
    memories.set(replica, (memory = { person, newest: [], rows: new Map(), routes: new Map() }));
  return memory;
}

/** The requests of the browsers that the person used, oldest first. */
export function loggedRequests(replica: Replica, person: Person, until: number): readonly LoggedRequest[] {
  const memory = memoryOf(replica, person);
  if (memory.until !== until) {
    const owners = `SELECT owner FROM (SELECT owner FROM requests WHERE ${actor} = ? AND time <= ? ORDER BY time DESC LIMIT ?)
      UNION SELECT ${ownerId}`;
    const newest = `SELECT id FROM requests WHERE owner IN (${owners}) AND time <= ? ORDER BY time DESC LIMIT ?`;
    const params: SqlValue[] = [person.userId, until, visitLimit, person.owner ?? null, until, visitLimit];
    const ids = replica.column<number>(newest, ...params);
    const unread = JSON.stringify(ids.filter((id) => !memory.rows.has(id)));
    for (const row of requests(replica, 'WHERE r.id IN (SELECT value FROM json_each(?))', unread))
      memory.rows.set(row.id, row);
    memory.until = until;
    memory.newest = ids
      .flatMap((id) => memory.rows.get(id) ?? [])
      .sort((a, b) => a.time - b.time || (a.logId ?? 0) - (b.logId ?? 0) || a.id - b.id);
  }
  return memory.newest;
}

/** Routes the person's requests as the study's release does. */
export function routerFor(study: PleasanterStudy, person: Person): (request: LoggedRequest) => Routed {
  const { routes } = memoryOf(study.replica, person);
  const release = study.settings.pleasanter.value;
  return ({ path, controller, action }) => {
    const url = path ?? `/${controller ?? ''}/${action?.split(':')[0] ?? ''}`;
    let routed = routes.get(release + url);
    if (!routed) {
      const route = routeOf(url);
      routes.set(release + url, (routed = { route, page: pageOfRoute(route, study) }));
    }
    return routed;
  };
}
