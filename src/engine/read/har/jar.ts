import type { CookieReason, CookieRole, Mishap } from '../../model/recording.ts';
import { keyOf, roleOf, type SetCookie } from './cookies.ts';
import type { Exchange } from './exchange.ts';
import { isInDomain, isSecure } from './hosts.ts';
import { Kinship } from './kinship.ts';

/** A cookie that the browser has. One that is known only from being sent has no `attributes`. */
interface Held {
  name: string;
  role: CookieRole;
  host: string;
  attributes: SetCookie | undefined;
  last: Exchange;
}

/** A HAR's cookies are few, unless it was made to be slow to read. */
const mostHeld = 200;
/** A writer may date a redirect's next request a little before the end of the redirect. */
const clockSlack = 50;

const isUnder = (path: string, scope: string) =>
  path === scope || path.startsWith(scope.endsWith('/') ? scope : `${scope}/`);

const reaches = ({ host, attributes }: Held, { hostname }: URL) =>
  attributes?.domain ? isInDomain(hostname, attributes.domain) : hostname === host;

/** Why a browser does not store the cookie (RFC 6265bis, 5.7). */
function whyRefused(cookie: SetCookie, { url, isCrossSite, isTopLevel }: Exchange): CookieReason | undefined {
  if (cookie.isSecure ? !isSecure(url) : /^__(?:Secure|Host)-/i.test(cookie.name)) return 'secure-cookie';
  if (cookie.domain && !isInDomain(url.hostname, cookie.domain)) return 'host-change';
  return (cookie.sameSite === 'none' ? !cookie.isSecure : isCrossSite && !isTopLevel)
    ? 'samesite'
    : undefined;
}

/** Why a browser does not send a cookie to its own host. */
function whyWithheld({ attributes, last }: Held, exchange: Exchange): CookieReason {
  const { url, time, isCrossSite, isTopLevel, method } = exchange;
  if ((attributes?.expires ?? Infinity) <= time) return 'cookie-expired';
  if (!isSecure(url) && (attributes?.isSecure ?? isSecure(last.url))) return 'secure-cookie';
  if (attributes?.path && !isUnder(url.pathname, attributes.path)) return 'cookie-path';
  const isLaxEnough = isTopLevel && method === 'GET' && attributes && attributes.sameSite !== 'strict';
  return isCrossSite && attributes?.sameSite !== 'none' && !isLaxEnough ? 'samesite' : 'unexplained';
}

/** A redirect to the same page by its proper address, and a login's callback, read no session. */
const isPassing = ({ url, location, issues, set }: Exchange) =>
  location !== null &&
  !issues &&
  !set.some(roleOf) &&
  (location.pathname === url.pathname || /\/sign(?:in|out)-[\w-]+$/.test(url.pathname));

/** Follows the session and login cookies as a browser would, since no HAR says why one was withheld or refused. */
export class Jar {
  readonly #kinship: Kinship;
  readonly #everSent: Set<string>;
  readonly #showsCookies: boolean;
  #held: Held[] = [];

  constructor(exchanges: Exchange[], showsCookies: boolean) {
    this.#kinship = new Kinship(exchanges);
    this.#everSent = new Set(exchanges.flatMap(({ sent }) => sent.map(({ value }) => value)));
    this.#showsCookies = showsCookies;
  }

  /** Call it for each exchange in turn. */
  follow(exchange: Exchange): Mishap[] {
    const missed = exchange.isAsset || isPassing(exchange) ? [] : this.#missed(exchange);
    for (const cookie of exchange.sent) {
      const role = roleOf(cookie);
      const held = this.#find(cookie.name, exchange.url);
      if (held) held.last = exchange;
      else if (role) this.#keep(cookie.name, role, exchange);
    }
    if (!this.#showsCookies && exchange.issues) this.#keep('', 'session', exchange);
    return [...missed, ...exchange.set.flatMap((cookie) => this.#store(cookie, exchange) ?? [])];
  }

  #find(name: string, url: URL): Held | undefined {
    return this.#held.find((held) => held.name === name && reaches(held, url));
  }

  #drop(gone: Held | undefined): void {
    this.#held = this.#held.filter((held) => held !== gone);
  }

  #keep(name: string, role: CookieRole, last: Exchange, attributes?: SetCookie): void {
    this.#drop(this.#find(name, last.url));
    this.#held = [...this.#held.slice(-mostHeld), { name, role, host: last.url.hostname, attributes, last }];
  }

  #missed(exchange: Exchange): Mishap[] {
    const roles = new Set(exchange.sent.map(roleOf));
    const mishaps = new Map<CookieRole, Mishap>();
    // A request that was under way when the cookie was set could not carry it.
    const due = this.#held.filter(
      ({ role, last }) =>
        !roles.has(role) && (last.sent.length > 0 || last.time + last.wait <= exchange.time + clockSlack),
    );
    const own = due.filter((held) => reaches(held, exchange.url));
    for (const held of own.length > 0 ? own : due) {
      const kinship = own.length > 0 ? 'sure' : this.#kinship.between(held.host, exchange);
      const reason = own.length > 0 ? whyWithheld(held, exchange) : 'host-change';
      if (!kinship || (!this.#showsCookies && reason === 'unexplained')) continue;
      if (!this.#showsCookies && reason === 'samesite' && exchange.isTopLevel && exchange.method === 'GET')
        continue;
      const isSure = this.#showsCookies && kinship === 'sure';
      mishaps.set(held.role, { role: held.role, event: 'not-sent', reason, isSure, since: held.last.number });
    }
    return [...mishaps.values()];
  }

  #store(cookie: SetCookie, exchange: Exchange): Mishap | undefined {
    const held = this.#find(cookie.name, exchange.url);
    const role = roleOf(cookie) ?? held?.role;
    if (!role) return undefined;
    if (cookie.value === '' || (cookie.expires ?? Infinity) <= exchange.time) {
      this.#drop(held);
      return undefined;
    }
    const refusal = this.#everSent.has(cookie.value) ? undefined : whyRefused(cookie, exchange);
    if (refusal) return { role, event: 'refused', reason: refusal, isSure: true };
    this.#keep(cookie.name, role, exchange, cookie);
    // ASP.NET Core never renews its session cookie: it answers one with another only if it cannot read it.
    const old = exchange.sent.find(({ name, value }) => name === cookie.name && value !== cookie.value);
    const oldKey = old && keyOf(old.value);
    if (role !== 'session' || !oldKey) return undefined;
    return { role, event: 'replaced', reason: 'lost-keys', isSure: oldKey !== keyOf(cookie.value) };
  }
}
