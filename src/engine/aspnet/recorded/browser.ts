import {
  cookieLosses,
  pausesAmong,
  type CookieLoss,
  type Pause,
} from '../../case/recordings/cookie-losses.ts';
import { harsOf } from '../../case/recordings/index.ts';
import type { Replica } from '../../case/replica.ts';
import type { Har, Recording, Visit } from '../../model/recording.ts';

/** The requests that one session cookie went with. If the file hides cookies, those to the host since it was issued. */
function livesIn({ visits, showsCookies }: Har): { isFromStart: boolean; visits: Visit[] }[] {
  const lives = new Map<unknown, { isFromStart: boolean; visits: Visit[] }>();
  const issuers = new Map<string, Visit>();
  for (const visit of visits) {
    const issuer = issuers.get(visit.host);
    const isOutlived = visit.mishaps.some(
      ({ role, reason }) => role === 'session' && reason === 'cookie-expired',
    );
    const cookie = showsCookies ? visit.sent.session : issuer;
    const life = isOutlived ? [...lives.values()].at(-1) : lives.get(cookie);
    if (life) life.visits.push(visit);
    else if (cookie !== undefined)
      lives.set(cookie, { isFromStart: issuer !== undefined, visits: issuer ? [issuer, visit] : [visit] });
    if (showsCookies ? visit.sets.includes('session') : visit.issues) issuers.set(visit.host, visit);
  }
  return [...lives.values()];
}

const longest = (pauses: Pause[]) => pauses.toSorted((a, b) => b.length - a.length)[0];

/** What a case's HAR files show of the session cookie. */
export class BrowserView {
  readonly hars: (Recording & Har)[];
  readonly visits: Visit[];
  readonly losses: CookieLoss[];
  /** Whether the cookie is seen to come back, in whole files, so that a loss of it would have shown. */
  readonly isTelling: boolean;
  /** Whether each session is seen from its first request, so that no pause lies before the recording. */
  readonly isFromStart: boolean;
  /** The longest pause between a session's requests, and that between its pages: images may or may not renew it. */
  readonly pause: Record<'any' | 'pages', Pause | undefined>;
  /** Responses with the headers of a new session cookie, and without the cookie. */
  readonly emptyIssues: Visit[];

  constructor(replica: Replica) {
    const all = harsOf(replica);
    // A customer who is asked for the cookies sends a second file, which supersedes the first.
    this.hars = all.some(({ showsCookies }) => showsCookies)
      ? all.filter(({ showsCookies }) => showsCookies)
      : all;
    this.visits = this.hars.flatMap(({ visits }) => visits);
    this.losses = cookieLosses(this.hars, 'session');
    this.isTelling =
      this.hars.every(({ isWhole }) => isWhole) && this.visits.some(({ sent }) => sent.session !== undefined);
    const lives = this.hars.flatMap(livesIn);
    this.isFromStart = lives.every(({ isFromStart }) => isFromStart);
    const pause = (counts: (visit: Visit) => boolean) =>
      longest(lives.flatMap(({ visits }) => pausesAmong(visits.filter(counts))));
    this.pause = { any: pause(() => true), pages: pause(({ isAsset }) => !isAsset) };
    this.emptyIssues = this.visits.filter(
      ({ issues, sets, sent }) => issues && sets.length === 0 && sent.session === undefined,
    );
  }

  /** Whether a cookie that should have been issued is seen not to have been, even if the file may hide cookies. */
  get isIssueEmpty(): boolean {
    const [first, second] = this.emptyIssues;
    if (!first) return false;
    // A cookie that gets out is issued only once.
    if (second ?? this.has('showsCookies')) return true;
    const later = this.visits.filter(
      ({ host, time, isAsset }) => host === first.host && time > first.time && !isAsset,
    );
    return later.length > 0 && later.every(({ isBare }) => isBare);
  }

  has(flag: 'showsCookies' | 'hasConsentCookie' | 'hasAffinityCookie'): boolean {
    return this.hars.some((har) => har[flag]);
  }
}
