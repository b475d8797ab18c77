import { Totals } from '../../case/load/totals.ts';

/** Works out whose each ticket is. A ticket names a login, and the Users table may come after it. */
export class TicketHolders {
  /** By owner, a login's position in `#loginList` plus 1. */
  readonly #tickets = new Totals(1);
  readonly #logins = new Map<string, number>();
  readonly #loginList: string[] = [];
  readonly #idsByLogin = new Map<string, number>();

  holdsTicket(owner: number, login: string): void {
    let position = this.#logins.get(login);
    if (position === undefined) this.#logins.set(login, (position = this.#loginList.push(login)));
    this.#tickets.set(owner, 0, position);
  }

  hasLogin(userId: number, login: string): void {
    this.#idsByLogin.set(login, userId);
    if (!this.#idsByLogin.has(login.toLowerCase())) this.#idsByLogin.set(login.toLowerCase(), userId);
  }

  userOf(owner: number): number | null {
    const login = this.#loginList[this.#tickets.get(owner, 0) - 1];
    if (login === undefined) return null;
    return this.#idsByLogin.get(login) ?? this.#idsByLogin.get(login.toLowerCase()) ?? null;
  }
}
