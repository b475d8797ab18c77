import { parseObject } from '../../catalog/values/json.ts';
import { modes } from '../../catalog/view/modes.ts';
import { saveViewType } from '../../context/directory.ts';
import { setsFilter } from '../../context/requests.ts';
import { remembered } from '../../remembered.ts';
import { savedView } from '../../simulator/pipeline/view-form.ts';
import { recordViewMode, storedView, useView, type ViewUse } from '../../simulator/pipeline/views.ts';
import type { Visit } from '../records.ts';
import type { Act, Acts, Reading, Scene } from '../scene.ts';
import { isOwnFilter } from '../views.ts';

export const plainModes: unknown[] = ['index', 'trashbox'];

const linkedSite = (key: string) => Number(/\d+$/.exec(key)?.[0]);

/** The view that a request finds stored, under the save type that its site then had. */
function found({ stage, visit, loaded }: Scene, use: ViewUse): Reading {
  const site = stage.site(use.siteId);
  if (use.siteId > 0) site.saveViewType = stage.ledger.plan.saveTypes.at(use.siteId, visit.time).type;
  const { stored } = storedView(stage, loaded, use);
  const holder = site.saveViewType === saveViewType.user ? 'user' : 'browser';
  return { key: use.key ?? 'View', item: stored, holder, page: visit.page, opens: true, missed: undefined };
}

/** Runs the view's part of a request. Gives the view that it worked with. */
function run({ stage, loaded }: Scene, use: ViewUse, { item }: Reading) {
  const got = item ? stage.lives.of(item) : undefined;
  const view = useView(stage, loaded, use);
  if (stage.site(use.siteId).saveViewType === saveViewType.none) return stage.lives.unsaved(view);
  // A request loads its values before it cleans up, so one that it has just deleted goes on.
  if (got?.end) got.next ??= stage.lives.latest;
  return stage.lives.latest;
}

/** The site of an `items` request that has views, or 0 for another kind of list. Undefined for a folder. */
function listedSite({ stage, routed: { route, siteId } }: Scene): number | undefined {
  if (route.controller !== 'items') return 0;
  return siteId === 0 || stage.siteTypes.get(siteId) === 'Sites' ? undefined : siteId;
}

const modeTopic = remembered((siteId: number) => `mode ${String(siteId)}`);
const sortsTopic = ({ userId, page }: Visit) => `${String(userId)} ${page}`;

const list: Act = (scene) => {
  const { stage, loaded, visit } = scene;
  const { details, route, page } = visit;
  const siteId = listedSite(scene);
  if (siteId === undefined) return;
  const { expected } = scene;
  const site = stage.site(siteId);
  const isScreen = modes.has(route.action);
  if (siteId > 0 && isScreen) {
    recordViewMode(stage, loaded, siteId, route.action);
    if (!plainModes.includes(route.action)) {
      scene.wrote('view-mode');
      expected.set(modeTopic(siteId), stage.lives.latest);
    }
  }
  const { picked, filters, sorters, reset, sortReset, viewId = -1 } = details;
  const given = picked
    ? (parseObject(details.given ?? '') ?? savedView(site, viewId) ?? { Id: viewId })
    : undefined;
  const form = !picked && (filters ?? sorters ?? reset ?? sortReset) ? details : undefined;
  const use = { siteId, given, form };
  const reading = found(scene, use);
  const left = run(scene, use, reading);
  if (given ?? form) scene.wrote('view', left);
  const last = expected.get(page);
  const isOwn = left !== undefined && (left === last || isOwnFilter(left.value, site));
  const opens = (reading.opens = stage.row.call.httpMethod !== 'POST' && isScreen && !picked && !form);
  if (opens && !isOwn) reading.missed = last;
  scene.read('view', reading);
  // People expect what their screen shows. A sort redraws only the rows, and a form may meet another node's view.
  const touchesFilters =
    (filters ?? reset) !== undefined && !/^(Grid|ViewSorters)/.test(details.control ?? '');
  const isShown = opens || picked === true || reset === true || (touchesFilters && setsFilter(details));
  if (isOwn ? isShown || last : isShown || touchesFilters) expected.set(page, isOwn ? left : undefined);
};

/** An editor finds its previous and next records by the list's view, and so writes that back. */
const editor: Act = (scene) => {
  const { visit, loaded, sortedTables } = scene;
  const siteId = listedSite(scene);
  if (!siteId) return;
  const use = { siteId, given: undefined, form: undefined };
  run(scene, use, found(scene, use));
  if (visit.route.api) return;
  if (scene.expected.has(modeTopic(siteId)))
    scene.read('view-mode', { key: 'ViewMode', item: loaded.context.data.get('ViewMode') });
  if (sortedTables.size === 0) return;
  for (const key of sortedTables.get(sortsTopic(visit)) ?? [])
    scene.read('link-view', found(scene, { key, siteId: linkedSite(key) }));
};

const linkTable: Act = (scene) => {
  const { stage, visit, sortedTables } = scene;
  const { key } = stage.row.call;
  if (!key?.startsWith('View_')) return;
  const use = { key, siteId: linkedSite(key), form: visit.details };
  const reading = found(scene, use);
  scene.read('link-view', { ...reading, opens: false });
  const left = run(scene, use, reading);
  if (!visit.details.sorters) return;
  scene.wrote('link-view', left);
  sortedTables.set(sortsTopic(visit), (sortedTables.get(sortsTopic(visit)) ?? new Set<string>()).add(key));
};

export const listActs: Acts = [
  ['items', [...modes.keys(), 'gridrows', 'trashboxgridrows'], list],
  ...['users', 'groups', 'depts', 'syslogs'].map((name): Acts[number] => [name, ['index', 'gridrows'], list]),
  ['items', ['new', 'get'], editor],
  [
    'items',
    ['edit'],
    (scene) => {
      if (!scene.stage.siteTypes.has(scene.visit.route.id)) editor(scene);
    },
  ],
  ['items', ['linktable'], linkTable],
];
