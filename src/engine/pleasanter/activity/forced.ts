import { oncePer } from '../../model/once-per.ts';
import type { Login } from '../history/records.ts';
import { forcedLogin, type Loss } from '../investigation/incidents.ts';
import type { Ledger } from '../history/ledger.ts';

export interface Forced extends Loss {
  login: Login;
  /** How long the browser had been idle. */
  pause: number;
}

/** Each `logged-out` incident with the login that ended, oldest first. Where it is not `certain`, the browser may have been closed. */
export const forcedIn = oncePer((ledger: Ledger): Forced[] =>
  [...ledger.logins()]
    .flatMap((login) => {
      const loss = forcedLogin(ledger, login);
      return loss ? { ...loss, login, pause: loss.time - login.last.time } : [];
    })
    .sort((a, b) => a.time - b.time),
);

export const peopleIn = (all: { userId: number }[]): number[] => [
  ...new Set(all.map(({ userId }) => userId)),
];
