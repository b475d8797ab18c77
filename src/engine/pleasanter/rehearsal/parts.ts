import type { LoggedRequest } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import type { Browser, Ending, Login } from '../history/records.ts';

/** What one browser's owner did, whatever the set-up. */
export interface Part {
  number: number;
  browser: Browser;
  /** When its cookies went by no doing of the site's. */
  closings: Ending[];
  /** Every call of it began a session. */
  keepsNoCookies: boolean;
  /** It stayed logged in across pauses that no login lasts, so some of its requests are not logged. */
  isPartlyLogged: boolean;
  /** Its real logins, oldest first. They tell whether Remember me is ticked. */
  logins: Login[];
}

/** Which browser made each row of the real log. */
export class Parts {
  readonly all: Part[] = [];
  readonly #real: Ledger;
  readonly #byRow: (Part | undefined)[] = [];
  readonly #byBrowser = new Map<Browser | undefined, Part>();

  constructor(real: Ledger) {
    this.#real = real;
    for (const browser of real.browsers()) {
      const { breaks, sessions, requests } = browser;
      const closings = breaks.filter(({ why }) => why === 'closed' || why === 'no-cookie');
      const keepsNoCookies =
        sessions.length === requests.length && closings.some(({ why }) => why === 'no-cookie');
      const part = {
        number: this.all.length,
        browser,
        closings,
        keepsNoCookies,
        isPartlyLogged: false,
        logins: [],
      };
      this.all.push(part);
      this.#byBrowser.set(browser, part);
    }
    const lastRow = real.plan.study.replica.number('SELECT max(id) FROM requests') ?? 0;
    this.#byRow.length = lastRow + 1;
    for (const part of this.all) for (const row of part.browser.requests) this.#byRow[row] = part;
    for (const login of real.logins()) {
      const part = this.#byBrowser.get(login.browser);
      part?.logins.push(login);
      if (part && !login.visit && login.longestPause > login.lifetime) part.isPartlyLogged = true;
    }
  }

  /** Undefined for a client in which nobody ever logged in, such as a monitor. */
  of({ id, owner }: LoggedRequest): Part | undefined {
    return this.#byRow[id] ?? this.#byBrowser.get(this.#real.sessions.get(owner ?? '')?.browser);
  }
}
