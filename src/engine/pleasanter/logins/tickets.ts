import type { Entry } from '../../model/entry.ts';
import { marks } from '../facts.ts';
import { writtenAt } from '../history/lives.ts';
import type { PleasanterStudy } from '../study.ts';

/** A captured ticket. Times are the database's wall time. */
export interface Ticket {
  entry: Entry;
  person: number | null;
  login: string | null;
  /** Its last renewal. */
  issued: number | null;
  expires: number | null;
}

/** Those of the store in use that had not expired. One that the export cut is dated by its last write. */
export function liveTickets(study: PleasanterStudy): Ticket[] {
  const { replica, clock, backend, directory } = study;
  const captured = clock.capturedAt[backend];
  const entries = replica.entries({
    store: backend,
    keyKinds: ['ticket'],
    where: `NOT e.marks & ${String(marks.unreadable)} AND coalesce(e.moment > ?, 1)`,
    params: [captured],
  });
  return Array.from(entries, (entry): Ticket => {
    const { details, moment, owner } = entry;
    const login = typeof details?.login === 'string' ? details.login : null;
    const issued =
      typeof details?.issued === 'number' ? clock.toDatabase(details.issued) : writtenAt(study, entry);
    const guessed = details === null && issued !== null ? issued + clock.retention : null;
    const person = replica.owner(owner)?.userId ?? (login === null ? null : directory.userByLogin(login)?.id);
    return {
      entry,
      person: person ?? null,
      login,
      issued,
      expires: moment === null ? guessed : clock.toDatabase(moment),
    };
  }).filter(({ expires }) => (expires ?? Infinity) > clock.toDatabase(captured));
}
