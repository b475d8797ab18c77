import type { Entry } from '../../../model/entry.ts';
import { marks } from '../../facts.ts';
import type { AspNetStudy } from '../../study.ts';
import { sessionHandle } from '../from-case.ts';

/** A page and two calls that it makes at once. They only read, so there is something to gain by changing them. */
export function scriptFor(entries: Entry[], study: AspNetStudy): object {
  const [first] = entries;
  const session = first && study.sessionOf(first);
  if (!first || !session) return { application: 'aspnet', steps: [] };
  const items = entries
    .filter((entry) => entry.details?.session === session.id && !(entry.marks & marks.static))
    .sort((a, b) => b.size - a.size)
    .map(({ key }) => study.replica.key(key)?.alias ?? key);
  const [largest, smallest] = [items.slice(0, 1), items.slice(-1)];
  const [page, call] = session.layout === 'core' ? ['/page', '/api'] : ['page.aspx', 'ajax.ashx'];
  return {
    application: 'aspnet',
    steps: [
      { op: 'session', from: sessionHandle(study, session) },
      { op: 'request', page, read: largest },
      { op: 'request', page: call, read: smallest, count: 2, offset: 0 },
    ],
  };
}
