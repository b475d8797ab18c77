import { minute } from '../../../model/wall-time.ts';
import type { Act, Acts, Scene } from '../scene.ts';

/** The page that follows a save is requested at once. */
const followsWithin = minute;
const key = 'Message';

const leaveNotice: Act = (scene) => {
  const { route, userId, switched } = scene.visit;
  const notice = route.api ? undefined : scene.set('message', key, { readOnce: true });
  if (notice && !switched) scene.notices.set(userId, notice);
};

export const noticeActs: Acts = [
  ['items', ['create', 'copy', 'move', 'delete', 'restore', 'importsitepackage'], leaveNotice],
];

/** Any page shows the notice that it is given. Only the one that the save leads to misses it. */
export function showNotice(scene: Scene): void {
  const { visit, stage, loaded } = scene;
  const { route, session, time } = visit;
  const item = loaded.context.data.get(key);
  const waiting = visit.switched ? undefined : scene.notices.get(visit.userId);
  if (!item && !waiting) return;
  const isPage =
    (stage.row.call.httpMethod ?? 'GET') === 'GET' &&
    !route.api &&
    !/binaries|resources/.test(route.controller);
  // A logout only redirects.
  if (!isPage || route.action === 'logout') return;
  const save = waiting?.visit;
  let isMeant =
    save !== undefined && save.session.browser === session.browser && time - save.time < followsWithin;
  if (isMeant && save?.route.action === 'create') {
    // Without Items, a record's site is not known. Its editor is the one that names the action in its URL.
    const mayBeHere = visit.page === save.page || stage.store.study.directory.siteIdOf(route.id) === null;
    isMeant = route.action === 'edit' && mayBeHere && /\/edit\/?$/i.test(visit.path);
  }
  if (item || isMeant)
    scene.read('message', { key, item, opens: isMeant, missed: item ? undefined : waiting });
  if (isMeant) scene.notices.delete(visit.userId);
}
