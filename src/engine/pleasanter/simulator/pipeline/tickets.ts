import { defineMessages } from '../../../model/message.ts';
import { day } from '../../../model/wall-time.ts';
import { readTicket, writeTicket } from '../../catalog/values/ticket-format.ts';
import { get } from '../get.ts';
import { remove, removeHash } from '../remove.ts';
import { set } from '../set.ts';
import { newContext } from '../store.ts';
import type { Browser, Login, World } from '../world.ts';

const say = defineMessages('pipeline.ticket', {
  unreadableCookie: {
    en: 'The login cookie was encrypted with a key that this process lacks, so the browser is logged out',
    ja: 'ログイン Cookie の暗号化に使われたキーがこのプロセスにないため、ログアウト状態になります',
  },
  gone: {
    en: 'The ticket is gone, so the browser is logged out',
    ja: '認証チケットがないため、ログアウト状態になります',
  },
  expired: {
    en: 'The ticket expired at {time}, so the browser is logged out',
    ja: '認証チケットは {time} に期限が切れているため、ログアウト状態になります',
  },
  renewed: {
    en: 'Over half of its lifetime has passed, so the ticket is renewed',
    ja: '有効期間の半分を過ぎているため、認証チケットを更新します',
  },
});

export const ticketKey = 'AuthenticationTicket';

/** The ticket store has no HTTP context: no page and no user. */
const ticketContext = (ticket: string) => newContext({ guid: ticket });

/** ASP.NET's default held until logins came to follow RetentionPeriod. */
const lifetime = ({ store: { study } }: World) =>
  study.releaseHas('loginFollowsRetention') ? study.clock.retention : 14 * day;

export function issueTicket(world: World, login: Login): void {
  const { store } = world;
  login.issued = store.now;
  login.lifetime ??= lifetime(world);
  if (login.ticket === null) return;
  const { issued, lifetime: lasts, remembered: persistent } = login;
  // Its times are known from the login, so its text is made only to be shown.
  login.value = store.trace.isOn
    ? writeTicket({ login: login.login, issued, expires: issued + lasts, persistent })
    : '';
  if (store.labels.isOpen(login.login)) store.labels.open(login.value);
  set(store, ticketContext(login.ticket), ticketKey, login.value, { owner: login.ticket });
}

export function removeTicket({ store }: World, { ticket }: Login): void {
  if (ticket === null) return;
  if (store.usesRedis) removeHash(store, ticket);
  remove(store, ticketContext(ticket), ticketKey, { owner: ticket });
}

function validity(world: World, login: Login): { issued: number; expires: number } | undefined {
  const own = { issued: login.issued, expires: login.issued + (login.lifetime ?? lifetime(world)) };
  const owner = login.ticket;
  if (owner === null) return own;
  const { store } = world;
  // A ticket's GUID owns nothing else, so its Get has nothing to decide, and runs only to be shown.
  const stored = store.trace.isOn
    ? get(store, ticketContext(owner), { owner }).get(ticketKey)
    : store.heldBy(owner)[0];
  if (stored && stored.value === login.value) return own;
  const ticket = stored && readTicket(stored.value);
  return ticket ? { issued: ticket.issued ?? 0, expires: ticket.expires ?? Infinity } : undefined;
}

/** Whether `authenticate` would let the login in. This neither renews its ticket nor removes it. */
export const wouldHold = (world: World, login: Login, ring: string[]): boolean =>
  ring.includes(login.keyId ?? '') && (validity(world, login)?.expires ?? -Infinity) >= world.store.now;

/** Cookie authentication. Gives the login, if the browser has one that holds on this process. */
export function authenticate(world: World, browser: Browser, ring: string[]): Login | null {
  const { login } = browser;
  const { trace, now, study } = world.store;
  if (!login) return null;
  login.keyId ??= ring.at(-1) ?? null;
  if (!ring.includes(login.keyId ?? '')) {
    trace.note(say.unreadableCookie());
    return null;
  }
  const times = validity(world, login);
  if (!times || times.expires < now) {
    if (trace.isOn) trace.note(times ? say.expired({ time: study.clock.stamp(times.expires) }) : say.gone());
    if (times) removeTicket(world, login);
    return null;
  }
  if (now - times.issued > times.expires - now) {
    trace.note(say.renewed());
    issueTicket(world, login);
    login.keyId = ring.at(-1) ?? null;
  }
  return login;
}
