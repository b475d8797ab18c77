import { whyLapsed } from '../investigation/causes/index.ts';
import type { Ledger } from '../history/ledger.ts';
import type { Login } from '../history/records.ts';

/** One ticket's part of a `Login`. Where logins leave no row, the replay follows a browser through several. */
export interface Stint {
  login: Login;
  /** Whether the log shows it being made. */
  shown: boolean;
  /** When its ticket was first issued and last, and when the browser went on to another. */
  since: number;
  issued: number;
  until: number;
}

/** Whether the ticket of one time can have been renewed at another, or a new login must have come between. */
function isRenewal(ledger: Ledger, login: Login, issued: number, time: number): boolean {
  const before = { ...login, issued: [issued], last: { ...login.last, time: issued } };
  return whyLapsed({ ledger, login: before, time, prompt: undefined }).length === 0;
}

/** The stints that had begun by a time, as they stood then. */
export function stintsOf(ledger: Ledger, time: number): Stint[] {
  const hidesLogins = ledger.plan.study.settings['SysLog.NotLoggingIp'].value.length > 0;
  const stints: Stint[] = [];
  for (const login of ledger.logins()) {
    const isWhole = login.visit !== undefined && !hidesLogins;
    let current: Stint | undefined;
    for (const issued of login.issued.filter((each) => each <= time)) {
      if (current && (isWhole || isRenewal(ledger, login, current.issued, issued))) current.issued = issued;
      else {
        const shown = !current && login.visit !== undefined;
        if (current) current.until = issued;
        stints.push((current = { login, shown, since: issued, issued, until: Infinity }));
      }
    }
  }
  return stints;
}

/** When the stint's browser was last opened anew, up to a time. Only a remembered login outlasts that. */
export const reopenedAt = ({ login, since }: Stint, until: number): number | undefined =>
  login.browser.breaks.findLast(
    ({ why, time, possible }) => why === 'closed' && !possible && time > since && time <= until,
  )?.time;

/** The last request of a login's browser before a time. */
export const lastRequestOf = ({ browser, last }: Login, before: number): number | null =>
  last.time < before ? last.time : (browser.times.findLast((time) => time < before) ?? null);
