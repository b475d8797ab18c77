import { pageOf } from '../../catalog/index.ts';
import { parseObject } from '../../catalog/values/json.ts';
import { modes } from '../../catalog/view/modes.ts';
import { saveViewType } from '../../context/directory.ts';
import { setsFilter } from '../../context/requests.ts';
import { savedView } from '../../simulator/pipeline/view-form.ts';
import { recordViewMode, storedView, useView, type ViewUse } from '../../simulator/pipeline/views.ts';
import type { Life } from '../records.ts';
import type { Act, Acts, Scene } from '../scene.ts';
import { isOwnFilter } from '../views.ts';

export const plainModes: unknown[] = ['index', 'trashbox'];

const linkedSite = (key: string) => Number(/\d+$/.exec(key)?.[0]);

function siteAt({ stage, visit }: Scene, id: number) {
  const site = stage.site(id);
  if (id > 0) site.saveViewType = stage.ledger.plan.saveTypes.at(id, visit.time).type;
  return site;
}

/** Runs the view's part of a request. Gives what was stored before, and the view that the request worked with. */
function use(scene: Scene, how: ViewUse) {
  const { stage, loaded } = scene;
  const site = siteAt(scene, how.siteId);
  const { owner, stored } = storedView(stage, loaded, how);
  const got = stored && stage.lives.of(stored);
  const holder = owner.startsWith('@') ? ('user' as const) : ('browser' as const);
  const read = (kind: 'view' | 'link-view', opens: boolean) =>
    scene.read(kind, { key: how.key ?? 'View', page: scene.visit.page, item: stored, holder, opens });
  const run = (): Life | undefined => {
    const view = useView(stage, loaded, how);
    if (site.saveViewType === saveViewType.none) return stage.lives.unsaved(view);
    // A request loads its values before it cleans up, so one that it has just deleted goes on.
    if (got?.end) got.next ??= stage.lives.latest;
    return stage.lives.latest;
  };
  return { site, read, run };
}

/** The site of an `items` request that has views, or 0 for another kind of list. Undefined for a folder. */
function listedSite({ stage, visit }: Scene): number | undefined {
  if (visit.route.controller !== 'items') return 0;
  const id = pageOf(visit.page).siteId ?? 0;
  return id === 0 || stage.isFolder(id) ? undefined : id;
}

const list: Act = (scene) => {
  const { stage, loaded, visit } = scene;
  const { details, route, page } = visit;
  const siteId = listedSite(scene);
  if (siteId === undefined) return;
  if (siteId > 0 && modes.has(route.action)) {
    recordViewMode(stage, loaded, siteId, route.action);
    if (!plainModes.includes(route.action)) {
      scene.wrote('view-mode');
      scene.expected.set(`mode ${String(siteId)}`, stage.lives.latest);
    }
  }
  const { picked, filters, sorters, reset, sortReset, viewId = -1 } = details;
  const chosen = () => savedView(stage.site(siteId), viewId) ?? { Id: viewId };
  const given = picked ? (parseObject(details.given ?? '') ?? chosen()) : undefined;
  const form = !picked && (filters ?? sorters ?? reset ?? sortReset) ? details : undefined;
  const { site, read, run } = use(scene, { siteId, given, form });
  const opens = stage.row.httpMethod !== 'POST' && modes.has(route.action) && !picked && !form;
  const looked = read('view', opens);
  const left = run();
  if (given ?? form) scene.wrote('view', left);
  const isOwn = left !== undefined && isOwnFilter(left.value, site);
  const expected = scene.expected.get(page);
  if (opens && !isOwn) looked.missed = expected;
  // People expect what their screen shows. A sort redraws only the rows, and a form may meet another node's view.
  const touchesFilters =
    !/^(Grid|ViewSorters)/.test(details.control ?? '') && (filters ?? reset) !== undefined;
  const isShown = opens || picked === true || reset === true || (touchesFilters && setsFilter(details));
  if (isOwn ? isShown || expected : isShown || touchesFilters)
    scene.expected.set(page, isOwn ? left : undefined);
};

/** An editor finds its previous and next records by the list's view, and so writes that back. */
const editor: Act = (scene) => {
  const { visit, loaded } = scene;
  const siteId = listedSite(scene);
  if (!siteId) return;
  use(scene, { siteId }).run();
  if (visit.route.api) return;
  if (scene.expected.has(`mode ${String(siteId)}`))
    scene.read('view-mode', { key: 'ViewMode', item: loaded.context.data.get('ViewMode') });
  const sorted = scene.stage.ledger.person(visit.userId).writes['link-view'] ?? [];
  for (const key of new Set(sorted.flatMap(({ life }) => (life.page === visit.page ? life.key : []))))
    use(scene, { key, siteId: linkedSite(key) }).read('link-view', true);
};

const linkTable: Act = (scene) => {
  const { stage, visit } = scene;
  const { key } = stage.row;
  if (!key?.startsWith('View_')) return;
  const { read, run } = use(scene, { key, siteId: linkedSite(key), form: visit.details });
  read('link-view', false);
  const left = run();
  if (visit.details.sorters) scene.wrote('link-view', left);
};

export const listActs: Acts = [
  ['items', [...modes.keys(), 'gridrows', 'trashboxgridrows'], list],
  ...['users', 'groups', 'depts', 'syslogs'].map((name): Acts[number] => [name, ['index', 'gridrows'], list]),
  ['items', ['new', 'get'], editor],
  [
    'items',
    ['edit'],
    (scene) => {
      if (!scene.stage.isSite(scene.visit.route.id)) editor(scene);
    },
  ],
  ['items', ['linktable'], linkTable],
];
