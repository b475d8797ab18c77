import { Totals } from '../../case/load/totals.ts';

const [user, time] = [0, 1];

/** Works out whose each browser and ticket is. Nothing stored says so outright. */
export class UsersOfOwners {
  readonly #latest = new Totals(2);
  /** By owner, a login's position in `#loginList` plus 1. */
  readonly #tickets = new Totals(1);
  readonly #logins = new Map<string, number>();
  readonly #loginList: string[] = [];
  readonly #idsByLogin = new Map<string, number>();

  /** A row's Updator or a request's Creator. The latest one that is not anonymous counts. */
  acted(owner: number, userId: number | null, when: number | null): void {
    if (!userId) return;
    const lead = (when ?? 0) - this.#latest.get(owner, time);
    if (lead < 0 || (lead === 0 && userId < this.#latest.get(owner, user))) return;
    this.#latest.set(owner, user, userId);
    this.#latest.set(owner, time, when ?? 0);
  }

  holdsTicket(owner: number, login: string): void {
    if (!this.#logins.has(login)) this.#logins.set(login, this.#loginList.push(login));
    this.#tickets.set(owner, 0, this.#logins.get(login) ?? 0);
  }

  hasLogin(userId: number, login: string): void {
    this.#idsByLogin.set(login, userId);
    if (!this.#idsByLogin.has(login.toLowerCase())) this.#idsByLogin.set(login.toLowerCase(), userId);
  }

  ofBrowser(owner: number): number | null {
    return this.#latest.get(owner, user) || null;
  }

  ofTicket(owner: number): number | null {
    const login = this.#loginList[this.#tickets.get(owner, 0) - 1];
    if (login === undefined) return null;
    return this.#idsByLogin.get(login) ?? this.#idsByLogin.get(login.toLowerCase()) ?? null;
  }
}
