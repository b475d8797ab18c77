import type { KeyKindId } from '../../catalog/key-kind.ts';
import { clearDraft, siteDraftKeys } from '../../simulator/pipeline/drafts.ts';
import { userOwner } from '../../simulator/pipeline/request.ts';
import { remove } from '../../simulator/remove.ts';
import type { Act, Acts, Scene } from '../scene.ts';

// Values whose content the log does not tell: it shows only that they were written, read and removed.

/** Reads a value, which is missed if the person left one and the request is not given it. */
function take(scene: Scene, kind: KeyKindId, key: string, page = ''): void {
  const item = scene.loaded.context.data.get(key);
  scene.read(kind, { key, page, item, missed: item ? undefined : scene.expected.get(key + page) });
  scene.expected.delete(key + page);
}

function leave(scene: Scene, kind: KeyKindId, key: string, page = ''): void {
  scene.expected.set(key + page, scene.set(kind, key, { page: page !== '' }));
}

const sessionsApi: Act = (scene) => {
  const { stage, visit, loaded } = scene;
  const { key } = stage.row.call;
  if (key === null) return;
  const { perUser } = visit.details;
  const owner = perUser ? userOwner(visit.userId) : loaded.context.guid;
  const item = (perUser ? loaded.userData : loaded.context.data).get(key);
  if (visit.route.action === 'set')
    scene.expected.set(key, scene.set('user-area', key, { owner, userArea: true }));
  else if (visit.route.action === 'get')
    scene.read('user-area', {
      key,
      item,
      holder: perUser ? 'user' : 'browser',
      missed: item ? undefined : scene.expected.get(key),
    });
  else if (item) {
    remove(stage.store, loaded.context, key, { owner });
    scene.expected.delete(key);
  }
};

const attachment: Act = (scene) => {
  const { stage, visit, loaded } = scene;
  const { key } = stage.row.call;
  if (key === null || !stage.store.study.releaseHas('tempFiles')) return;
  if (visit.route.action === 'upload') leave(scene, 'temp-file', key);
  else if (visit.route.action !== 'deletetemp') take(scene, 'temp-file', key);
  else {
    remove(stage.store, loaded.context, key);
    scene.expected.delete(key);
  }
};

/** The real key is a digest of the file's name, which is not logged. Nor is which chunk is the last. */
export const chunkKey = '0'.repeat(128);
export const announcementKey = 'ClosedAnnouncement:0';

const chunk: Act = (scene) => {
  if (!scene.visit.route.api) return;
  scene.read('chunked-upload', { key: chunkKey, item: scene.loaded.context.data.get(chunkKey) });
  scene.set('chunked-upload', chunkKey);
};

const passkey: Act = (scene) => {
  const { action } = scene.visit.route;
  const [kind, name] = action.includes('assertion')
    ? (['passkey-login', 'assertion'] as const)
    : (['passkey-registration', 'attestation'] as const);
  const key = `Passkeys_fido2.${name}Options`;
  if (action.endsWith('options')) leave(scene, kind, key);
  else {
    take(scene, kind, key);
    remove(scene.stage.store, scene.loaded.context, key);
  }
};

const siteEditor: Act = (scene) => {
  const { stage, visit, loaded } = scene;
  const { route, page } = visit;
  if (route.api || page !== `items/${String(route.id)}`) return;
  if (route.action === 'setsitesettings') leave(scene, 'site-settings', 'SiteSettings', page);
  else if (route.action === 'update' && scene.expected.has(`SiteSettings${page}`))
    take(scene, 'site-settings', 'SiteSettings', page);
  else if (route.action === 'edit') {
    for (const key of siteDraftKeys) clearDraft(stage.store, loaded.context, key);
    // Opening the editor afresh is how people discard a draft.
    if (scene.expected.has(`SiteSettings${page}`)) scene.expected.set(`SiteSettings${page}`, undefined);
  }
};

const userEditor: Act = (scene) => {
  const { stage, visit, loaded } = scene;
  const key = 'MailAddresses';
  if (visit.route.api) return;
  if (visit.route.action === 'update') {
    take(scene, 'mail-addresses', key, visit.page);
    return;
  }
  if (visit.route.action === 'edit' || visit.route.action === 'new')
    clearDraft(stage.store, loaded.context, key);
  leave(scene, 'mail-addresses', key, visit.page);
};

const language: Act = (scene) => {
  if (scene.visit.details.language && scene.visit.userId === 0) scene.set('language', 'Language');
};

export const valueActs: Acts = [
  ['sessions', ['get', 'set', 'delete'], sessionsApi],
  ['binaries', ['upload', 'downloadtemp', 'showtemp', 'deletetemp'], attachment],
  ['binaries', ['upload'], chunk],
  ['passkeys', ['makecredentialoptions', 'makecredential', 'getassertionoptions', 'makeassertion'], passkey],
  ['items', ['edit', 'setsitesettings', 'update'], siteEditor],
  ['users', ['edit', 'new', 'addmailaddress', 'deletemailaddresses', 'update'], userEditor],
  ['users', ['login'], language],
  ['users', ['closeannouncement'], (scene) => scene.set('closed-announcement', announcementKey)],
  ['resources', ['responsive'], (scene) => scene.set('responsive', 'Responsive')],
];
