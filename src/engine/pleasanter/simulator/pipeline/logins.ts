import { abandon, remove, removeField, removeHash } from '../remove.ts';
import type { Context } from '../store.ts';
import type { Browser, Login, World } from '../world.ts';
import { issueTicket, removeTicket } from './tickets.ts';

export const switchKey = 'SwitchLoginId';

type Given = Pick<Login, 'login' | 'remembered' | 'keyId'>;

export const newLogin = ({ store }: World, given: Given, ticket: string | null): Login => ({
  login: given.login,
  remembered: given.remembered,
  keyId: given.keyId,
  ticket,
  issued: store.now,
  lifetime: undefined,
  value: undefined,
});

export function signIn(world: World, browser: Browser, given: Given): Login {
  const ticket = world.store.study.releaseHas('ticketsInStore') ? world.mintGuid('C') : null;
  browser.login = newLogin(world, given, ticket);
  issueTicket(world, browser.login);
  return browser.login;
}

export function signOut(world: World, browser: Browser, context: Context): void {
  if (browser.login) removeTicket(world, browser.login);
  if (world.store.usesRedis) removeHash(world.store, context.guid);
  abandon(world.store, context);
  browser.login = browser.session = null;
}

export function endSwitch({ store }: World, context: Context): void {
  if (store.usesRedis && store.study.releaseHas('switchEndsUnderRedis'))
    removeField(store, context.guid, switchKey, '');
  else remove(store, context, switchKey);
}
