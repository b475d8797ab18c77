import type { Har, Visit } from '../../model/recording.ts';
import { isAffinity, isConsent, keyOf, roleOf } from './cookies.ts';
import type { Exchange } from './exchange.ts';
import { Jar } from './jar.ts';

/** Any other part of a path may be an id, a token or a cookieless session. */
const plainWord = /^(?:[A-Z]?[a-z]{1,14}(?:[-_]?[A-Z]?[a-z]{2,14}){0,2}(?:\.[a-z]{2,5})?)?$/;
const longestWord = 23;

const pathOf = ({ pathname }: URL) =>
  pathname
    .split('/')
    .slice(0, 8)
    .map((part) => (part.length <= longestWord && plainWord.test(part) ? part : '…'))
    .join('/');

/** Leaves every secret behind. */
export function factsOf(unordered: Exchange[]): Har {
  const exchanges = unordered.toSorted((a, b) => a.started - b.started);
  const cookies = exchanges.flatMap(({ sent, set }) => [...sent, ...set]);
  const jar = new Jar(exchanges, cookies.length > 0);
  const numbers = new Map<string, number>();

  function visitOf(exchange: Exchange): Visit {
    const { number, time, wait, method, status, url, isAsset, issues, location } = exchange;
    const sent: Visit['sent'] = {};
    for (const cookie of exchange.sent) {
      const role = roleOf(cookie);
      if (!role) continue;
      if (!numbers.has(cookie.value)) numbers.set(cookie.value, numbers.size + 1);
      sent[role] ??= numbers.get(cookie.value);
    }
    return {
      ...{ number, time, wait, method, status, isAsset, issues, sent },
      isBare: exchange.isBare,
      isHttps: url.protocol === 'https:',
      host: url.hostname.slice(0, 253),
      path: pathOf(url),
      sets: [...new Set(exchange.set.flatMap((cookie) => (cookie.value && roleOf(cookie)) || []))],
      asksLogin:
        /\/(?:log|sign)-?(?:in|on)(?:\.aspx)?\/?$/i.test(location?.pathname ?? '') &&
        !/(?:log|sign)-?(?:out|off)/i.test(url.pathname),
      mishaps: jar.follow(exchange),
    };
  }

  const own = [...new Map(cookies.map((cookie) => [cookie.value, cookie])).values()].filter(roleOf);
  const keys = own.filter(({ value }) => value !== '').map(({ value }) => keyOf(value));
  return {
    kind: 'har',
    visits: exchanges.map(visitOf),
    showsCookies: cookies.length > 0,
    hasConsentCookie: cookies.some(isConsent),
    hasAffinityCookie: cookies.some(isAffinity),
    stacks: [...new Set(keys.map((key) => (key ? 'core' : 'framework')))],
    keys: [...new Set(keys.flatMap((key) => key ?? []))],
  };
}
