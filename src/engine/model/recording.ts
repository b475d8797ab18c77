// What is kept of a browser's HAR file and of an application's log. No cookie, query, body or message is in it.

export const cookieRoles = ['session', 'login'] as const;
export type CookieRole = (typeof cookieRoles)[number];

export const cookieEvents = ['not-sent', 'refused', 'replaced'] as const;

/** All but the last are the ids of causes. */
export const cookieReasons = [
  'secure-cookie',
  'samesite',
  'host-change',
  'cookie-path',
  'cookie-expired',
  'lost-keys',
  'unexplained',
] as const;
export type CookieReason = (typeof cookieReasons)[number];

/** Something that befell a cookie at one request. */
export interface Mishap {
  role: CookieRole;
  event: (typeof cookieEvents)[number];
  reason: CookieReason;
  /** False where the file hides its cookies, or the other host may be another application. */
  isSure: boolean;
  /** The number of the last request at which the browser had the cookie. */
  since?: number | undefined;
}

export interface Visit {
  /** Its place in the file, from 1. */
  number: number;
  /** When it was sent, in Unix milliseconds, and how long the answer took to begin. */
  time: number;
  wait: number;
  method: string;
  status: number;
  isHttps: boolean;
  host: string;
  /** Only the parts that are plain words. */
  path: string;
  isAsset: boolean;
  /** By role, the cookie that it carried. Equal values have equal numbers. */
  sent: Partial<Record<CookieRole, number | undefined>>;
  /** Whether the size of its headers leaves no room for a session cookie that the file might hide. */
  isBare: boolean;
  sets: CookieRole[];
  /** Whether the response has the headers that come with a new session cookie of ASP.NET Core. */
  issues: boolean;
  /** Whether the response sends the browser to a login screen. */
  asksLogin: boolean;
  mishaps: Mishap[];
}

export interface Har {
  kind: 'har';
  /** In order of time, without those that never reached a server. */
  visits: Visit[];
  /** False if no cookie of any name is in it, as after DevTools has sanitized it. */
  showsCookies: boolean;
  hasConsentCookie: boolean;
  /** Whether a load balancer's cookie ties the browser to one node. */
  hasAffinityCookie: boolean;
  /** Whose cookies it holds. */
  stacks: ('core' | 'framework')[];
  /** Digests of the ids of the Data Protection keys that its cookies name. */
  keys: string[];
}

export const logEventKinds = [
  'process-started',
  'session-started',
  'session-used',
  'session-missed',
  'key-missing',
  'payload-invalid',
  'cookie-unreadable',
  'keys-fleeting',
  'session-cookie-suppressed',
  'cookie-suppressed',
  'not-configured',
  'store-failed',
] as const;
export type LogEventKind = (typeof logEventKinds)[number];

export interface LogEvent {
  kind: LogEventKind;
  line: number;
  /** Milliseconds on the log's own clock, which may lack the date. */
  time: number | null;
  /** A digest of the session's key, of the missing key's id or of the address that the process listens on. */
  subject?: string | undefined;
  /** Which container wrote the line, where one file holds the lines of several. */
  node: number;
}

export interface AppLog {
  kind: 'log';
  events: LogEvent[];
  /** Its first and last times. */
  span: [number, number] | null;
  /** Whether those are Unix milliseconds, since the lines state their zone. */
  isZoned: boolean;
}

export type Recording = (Har | AppLog) & {
  /** False if the file was cut, or so long that only its end was kept. */
  isWhole: boolean;
};
