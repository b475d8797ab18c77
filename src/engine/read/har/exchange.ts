import { isRecord } from '../../model/script-reading.ts';
import { cookiesIn, setCookieOf, type Cookie, type SetCookie } from './cookies.ts';
import { isSameSite } from './hosts.ts';

/** One entry of a HAR file, with its secrets. It lasts only while the file is read. */
export interface Exchange {
  number: number;
  /** When the browser began it, and when it was sent. */
  started: number;
  time: number;
  wait: number;
  method: string;
  url: URL;
  status: number;
  location: URL | null;
  /** The address and port that answered. */
  server: string | undefined;
  title: string | undefined;
  size: number;
  isAsset: boolean;
  /** Whether it loads a whole tab, and not a frame or a script's data. */
  isTopLevel: boolean;
  isCrossSite: boolean;
  /** The host of the page that posted it. */
  poster: string | undefined;
  issues: boolean;
  isBare: boolean;
  sent: Cookie[];
  set: SetCookie[];
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const amountOf = (value: unknown) => (typeof value === 'number' && value > 0 && value < 1e12 ? value : 0);
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** Repeated headers are joined by line breaks, as Firefox writes Set-Cookie. */
const headersOf = ({ headers }: Fields) => {
  const all = listOf(headers);
  return (wanted: string) =>
    all.flatMap(({ name, value }) => (textOf(name).toLowerCase() === wanted ? textOf(value) : [])).join('\n');
};

/** For a writer that gives the parsed cookies without their headers. */
function headerOf({ name, value, domain, path, secure, sameSite, expires }: Fields): string {
  const stated = Object.entries({ domain, path, sameSite, expires }).filter(([, text]) => textOf(text));
  return [[textOf(name), value], ...stated, ...(secure === true ? [['secure', '']] : [])]
    .map(([key, text]) => `${textOf(key)}=${textOf(text)}`)
    .join(';');
}

const assetKinds = /^(?:image|style(?:sheet)?|script|font|media|audio|video|manifest)$/;
const assetPath = /\.(?:css|m?js|map|png|jpe?g|gif|webp|avif|svg|ico|woff2?|ttf|eot|webmanifest)$/i;

/** The request line takes less than this besides its address, and an encrypted cookie more. */
const leastCookieBytes = 100;

/** Sanitizing drops the Cookie header, and leaves the size that counted it. */
function isBare({ headers, headersSize }: Fields, { pathname, search }: URL): boolean {
  const shown = listOf(headers).reduce(
    (sum, { name, value }) => sum + `${textOf(name)}: ${textOf(value)}\r\n`.length,
    0,
  );
  return (
    amountOf(headersSize) > 0 && amountOf(headersSize) - shown - (pathname + search).length < leastCookieBytes
  );
}

/** Sec-Fetch-Site is sent over https alone. A change of scheme counts as another site. */
function crossesSites(url: URL, header: (name: string) => string): boolean {
  if (header('sec-fetch-site')) return header('sec-fetch-site') === 'cross-site';
  const from = URL.parse(header('origin')) ?? URL.parse(header('referer'));
  if (!from) return header('origin') === 'null';
  return from.protocol !== url.protocol || !isSameSite(from.hostname, url.hostname);
}

/** Undefined for an entry that reached no server, and so says nothing of cookies. */
export function exchangeOf(value: unknown, number: number): Exchange | undefined {
  const entry = fieldsOf(value);
  const [request, response] = [fieldsOf(entry.request), fieldsOf(entry.response)];
  const [timings, content] = [fieldsOf(entry.timings), fieldsOf(response.content)];
  const [asked, answered] = [headersOf(request), headersOf(response)];
  const [url, started] = [URL.parse(textOf(request.url)), Date.parse(textOf(entry.startedDateTime))];
  const [method, status] = [textOf(request.method).toUpperCase(), Math.min(amountOf(response.status), 999)];
  const cookieHeader =
    asked('cookie') ||
    listOf(request.cookies)
      .map(({ name, value }) => headerOf({ name, value }))
      .join(';');
  // Playwright does not mark what the cache served, or a redirect that the browser made up: their headers are provisional.
  const isProvisional =
    response._transferSize === 0 && !asked('host') && !asked(':authority') && !cookieHeader;
  const isLocal = Boolean(entry._fromCache) || response._fetchedViaServiceWorker === true || isProvisional;
  if (!url || !/^https?:$/.test(url.protocol) || Number.isNaN(started) || status === 0) return undefined;
  if (isLocal || answered('non-authoritative-reason') || method === 'OPTIONS') return undefined;

  const time = [timings.blocked, timings.dns, timings.connect].reduce<number>(
    (sum, each) => sum + amountOf(each),
    started,
  );
  const setHeaders = answered('set-cookie')
    ? answered('set-cookie').split('\n')
    : listOf(response.cookies).map(headerOf);
  const kind = asked('sec-fetch-dest') || textOf(entry._resourceType);
  const location = answered('location') || textOf(response.redirectURL);
  return {
    number,
    started,
    time: Math.round(time),
    wait: Math.round(amountOf(timings.wait) || amountOf(entry.time)),
    method: /^(?:GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method) ? method : 'OTHER',
    url,
    status,
    location: location ? URL.parse(location, url.href) : null,
    server: textOf(entry.serverIPAddress)
      ? `${textOf(entry.serverIPAddress)} ${String(amountOf(entry._serverPort) || url.port)}`
      : undefined,
    title: /<title>([^<]{1,200})</i.exec(textOf(content.text).slice(0, 20_000))?.[1],
    size: amountOf(content.size),
    isAsset: assetKinds.test(kind) || assetPath.test(url.pathname),
    isTopLevel: kind ? kind === 'document' : asked('accept').startsWith('text/html'),
    poster: method === 'POST' ? URL.parse(asked('origin'))?.hostname : undefined,
    isCrossSite: crossesSites(url, asked),
    // The exception handler's page has the same headers.
    issues: answered('expires') === '-1' && /no-store/.test(answered('cache-control')) && status < 500,
    isBare: isBare(request, url),
    sent: cookiesIn(cookieHeader),
    set: setHeaders.map((header) => setCookieOf(header, started)),
  };
}
