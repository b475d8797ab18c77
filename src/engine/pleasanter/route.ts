import { isController, pathOf } from './catalog/routes.ts';
import type { PleasanterStudy } from './study.ts';

/** What Pleasanter's routing makes of a URL. Names are in lower case. */
export interface Route {
  controller: string;
  action: string;
  /** A site's, a record's or a user's; 0 if there is none. */
  id: number;
  api: boolean;
}

const subControllers = new Set(['binaries', 'publishbinaries', 'outgoingmails', 'formbinaries']);
const trashActions = new Set(['trashbox', 'trashboxgridrows', 'restore', 'physicaldelete']);
const isNumber = (segment: string | undefined) => /^\d+$/.test(segment ?? '');

/** A path base, such as `/pleasanter`, ends where the first controller begins. */
export function routeOf(url: string): Route {
  const path = url
    .trim()
    .replace(/^[a-z]+:\/\/[^/?#]*/i, '')
    .replace(/[?#].*/s, '')
    // SCIM is an API too, and its `Users/5` is not the editor of that user.
    .replace(/\/scim\/v2(?=\/)/i, '/api');
  const all = path.toLowerCase().split('/').filter(Boolean);
  const start = all.findIndex(
    (segment, index) => isController(segment) || (segment === 'api' && isController(all[index + 1] ?? '')),
  );
  // With no controller in sight, one segment is a path base alone, and more are an extension's route.
  const routed = start >= 0 ? all.slice(start) : all.length > 1 ? all : [];
  const api = routed[0] === 'api';
  const [controller = 'items', second, third, fourth] = routed.slice(api ? 1 : 0);
  const id = isNumber(second) && Number.isSafeInteger(Number(second)) ? Number(second) : 0;
  if (third !== undefined && subControllers.has(third))
    return { controller: third, action: fourth ?? 'index', id, api };
  if (isNumber(second)) return { controller, action: third ?? 'edit', id, api };
  return { controller, action: third ?? second ?? 'index', id: 0, api };
}

/** The same route without host, path base or query. Undefined if a word of it is not Pleasanter's own. */
export function plainUrl(url: string): string | undefined {
  const { api, controller, id, action } = routeOf(url);
  const path = `/${[api && 'api', controller, id, action].filter(Boolean).join('/')}`;
  return pathOf(path).tag === 'shown' ? path : undefined;
}

/** The site of the route's id. Without the Items table a record cannot be told from a site, and is taken for one. */
export function siteOf({ id }: Route, { directory, replica }: PleasanterStudy): number {
  return directory.siteIdOf(id) ?? (replica.table('Items')?.complete ? 0 : id);
}

export function pageOfRoute(route: Route, study: PleasanterStudy): string {
  const { controller, action, id } = route;
  const bySite =
    controller === 'items' ||
    controller === 'publishes' ||
    (controller === 'binaries' && study.releaseHas('binariesPage')) ||
    (controller === 'forms' && study.releaseHas('formsPage'));
  if (bySite)
    return `${controller}/${String(siteOf(route, study))}${trashActions.has(action) ? '/trashbox' : ''}`;
  return controller === 'users' && id > 0 && study.releaseHas('userPage')
    ? `users/${String(id)}`
    : controller;
}
