import { keyOf } from './cookies.ts';
import type { Exchange } from './exchange.ts';
import { isSameSite } from './hosts.ts';

/** What a host's answers have by which another name of the same application would be known. */
type Marks = Record<'keys' | 'pages' | 'titles' | 'assets' | 'servers' | 'partners', Set<string>> & {
  lastVisit: number;
};

/** Tells a second name of one application from a payment page, an identity provider or a CDN. */
export class Kinship {
  readonly #marks = new Map<string, Marks>();

  constructor(exchanges: Exchange[]) {
    for (const { url, sent, set, title, isAsset, size, server, time, poster, isCrossSite } of exchanges) {
      const marks = this.#of(url.hostname);
      for (const key of [...sent, ...set].flatMap(({ value }) => keyOf(value) ?? [])) marks.keys.add(key);
      if (isAsset && size > 0) marks.assets.add(`${url.pathname} ${String(size)}`);
      if (!isAsset && url.pathname !== '/') marks.pages.add(url.pathname.toLowerCase());
      if (title) marks.titles.add(title);
      if (server) marks.servers.add(server);
      if (poster && isCrossSite) marks.partners.add(poster);
      if (!isAsset) marks.lastVisit = time;
    }
  }

  #of(host: string): Marks {
    const marks = this.#marks.get(host) ?? {
      keys: new Set(),
      pages: new Set(),
      titles: new Set(),
      assets: new Set(),
      servers: new Set(),
      partners: new Set(),
      lastVisit: 0,
    };
    this.#marks.set(host, marks);
    return marks;
  }

  /** Whether the request goes to the application that `home` serves. Undefined if nothing suggests it. */
  between(
    home: string,
    { url: { hostname: host }, time, isTopLevel }: Exchange,
  ): 'sure' | 'likely' | undefined {
    const [a, b] = [this.#of(home), this.#of(host)];
    const share = (kind: Exclude<keyof Marks, 'lastVisit'>) => [...a[kind]].some((mark) => b[kind].has(mark));
    if (share('keys') || host === `www.${home}` || home === `www.${host}`) return 'sure';
    // A payment page or an identity provider posts the visitor back.
    if (a.partners.has(host)) return undefined;
    const likeness = (['pages', 'titles', 'assets', 'servers'] as const).filter(share).length;
    const isNear = isSameSite(home, host);
    // Someone who is sent to a neighbouring service comes back.
    const hasMoved = isTopLevel && a.lastVisit <= time;
    if (likeness + Number(isNear) >= 2 || (hasMoved && share('servers'))) return 'sure';
    return isNear || (likeness > 0 && hasMoved) ? 'likely' : undefined;
  }
}
