import type { Message } from './message.ts';

// Every time here is the database's wall time, the clock of the rows and logs.

export interface ActivityHour {
  /** When it begins. */
  hour: number;
  requests: number;
  people: number;
  logins: number;
  /** People who met the login screen, though they had neither logged out nor closed the browser. */
  forcedLogins: number;
  errors: number;
  /** Null where no request of the hour has a duration. */
  medianMs: number | null;
  p95Ms: number | null;
  /** What the store held at its end, by the replay. */
  entries: number;
}

/** Something that befell the whole site. */
export interface SiteMark {
  time: number;
  kind: 'restart' | 'release' | 'node' | 'clean-up' | 'key' | 'store';
  basis: 'observed' | 'inferred';
  summary: Message;
}

export interface Activity {
  /** Oldest first. Hours without a request are there too, unless the log has none for over a week. */
  hours: ActivityHour[];
  /** Oldest first. */
  marks: SiteMark[];
}
