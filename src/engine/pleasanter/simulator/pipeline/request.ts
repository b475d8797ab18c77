import { defineMessages } from '../../../model/message.ts';
import { remembered } from '../../remembered.ts';
import { pageOfRoute, routeOf, siteOf, type Route } from '../../route.ts';
import { cleanUp, type CleanUpMemory } from '../clean-up.ts';
import { get } from '../get.ts';
import type { Item } from '../item.ts';
import { newContext, type Context } from '../store.ts';
import type { Browser, Login, World } from '../world.ts';
import { browserGuid } from './browser-guid.ts';
import { keyRing } from './key-ring.ts';
import { switchKey } from './logins.ts';
import { authenticate, removeTicket } from './tickets.ts';
import { touch } from './touch.ts';

const say = defineMessages('pipeline.request', {
  switched: {
    en: 'SwitchLoginId is stored, so the request runs as {user}',
    ja: 'SwitchLoginId があるため、{user} として実行します',
  },
  disabled: {
    en: 'The user is disabled or locked, and is signed out. The data of the browser stays',
    ja: 'ユーザが無効またはロック中のため、ログアウト状態になります。ブラウザの保存値は残ります',
  },
});

export interface Loaded {
  context: Context;
  /** UserSessionData. Unlike SessionData, no Set updates it. */
  userData: Map<string, Item>;
}

export interface Request extends Loaded {
  browser: Browser;
  route: Route;
  siteId: number;
  login: Login | null;
  /** The key with which this process encrypts cookies. */
  keyId: string | null;
}

export const userOwner = remembered((userId: number) => `@${String(userId)}`);

/** A disabled or locked user does not resolve. */
export const ifEnabled = (world: World, userId: number): number => (world.user(userId).disabled ? 0 : userId);

/** A full context: both dictionaries, and the daily clean-up between them. */
export function loadContext(
  world: World,
  context: Context,
  process: CleanUpMemory,
  resolveUser: () => number,
): Loaded {
  const { store } = world;
  const includeUserArea = context.page === 'sessions';
  context.data = get(store, context, { owner: undefined, includeUserArea });
  cleanUp(store, process);
  context.userId = resolveUser();
  return { context, userData: get(store, context, { owner: userOwner(context.userId), includeUserArea }) };
}

/** The first request of a session makes one more full context. */
export function startSession(world: World, context: Context, process: CleanUpMemory, userId: number): void {
  loadContext(world, context, process, () => userId);
  touch(world.store, context, 'StartTime');
  touch(world.store, context);
}

function userOf(world: World, { data }: Context, browser: Browser, login: Login | null): number {
  if (!login) return 0;
  const { trace, study } = world.store;
  const own = world.userIdOf(login.login);
  const target = data.get(switchKey)?.value;
  const switched = target !== undefined && (world.user(own).privileged || data.has('SwitchTenantId'));
  const userId = switched ? world.userIdOf(target) : own;
  if (switched) trace.note(say.switched({ user: study.names.user(userId) }));
  if (!world.user(userId).disabled) return userId;
  trace.note(say.disabled());
  removeTicket(world, login);
  browser.login = null;
  return 0;
}

export interface Client {
  browser: string;
  node: string;
}

/** Everything that Pleasanter does before the action runs. With `apiKeyOf`, that user's key is in the body. */
export function beginRequest(world: World, client: Client, url: string, apiKeyOf?: number): Request {
  const { store } = world;
  const [browser, process, route] = [world.browser(client.browser), world.process(client.node), routeOf(url)];
  const page = pageOfRoute(route, store.study);
  if (store.labels.isOpen(url)) store.labels.open(page);
  const ring = keyRing(world, process);
  const login = authenticate(world, browser, ring);
  const ownId = login ? ifEnabled(world, world.userIdOf(login.login)) : 0;
  const { guid, startsOn } = browserGuid(world, browser, process, ring);
  if (startsOn !== undefined)
    startSession(world, newContext({ guid: startsOn, page, api: route.api }), process, ownId);
  const context = newContext({ guid, page, api: route.api });
  // The filters run before the action, with no page, and load the user's data alone.
  get(store, { ...context, page: null }, { owner: userOwner(ownId) });
  const loaded = loadContext(world, context, process, () =>
    apiKeyOf === undefined ? userOf(world, context, browser, login) : ifEnabled(world, apiKeyOf),
  );
  // The start of the SysLogs entry writes it, so an MCP call, which has none, does not.
  touch(store, context);
  return { ...loaded, browser, route, siteId: siteOf(route, store.study), login, keyId: ring.at(-1) ?? null };
}
