import { defineMessages } from '../../../model/message.ts';
import { day } from '../../../model/wall-time.ts';
import { instantIn } from '../../catalog/values/json.ts';
import { keepsRingInStore } from '../../store/key-ring.ts';
import { get } from '../get.ts';
import { remove } from '../remove.ts';
import { set } from '../set.ts';
import { newContext } from '../store.ts';
import type { Process, World } from '../world.ts';
import { touch } from './touch.ts';

const say = defineMessages('pipeline.key-ring', {
  load: {
    en: 'The key ring is loaded, as at each start and once a day',
    ja: 'データ保護キーを読み込みます（起動時と 1 日 1 回）',
  },
  make: {
    en: 'There is no valid key, so one is made. Cookies encrypted with a key that is gone can no longer be read',
    ja: '有効なキーがないため、新しく作成します。消えたキーで暗号化された Cookie は読めなくなります',
  },
});

const owner = '@AspNetCoreDataProtectionKeys';
const keyLifetime = 90 * day;

const expiryOf = (xml: string) => instantIn(/<expirationDate>([^<]*)</.exec(xml)?.[1]) ?? 0;

function keyXml(id: string, now: number): string {
  const dates = { creationDate: now, activationDate: now, expirationDate: now + keyLifetime };
  const elements = Object.entries(dates).map(
    ([name, time]) => `<${name}>${new Date(time).toISOString()}</${name}>`,
  );
  return `<key id="${id}" version="1">${elements.join('')}<descriptor /></key>`;
}

function load(world: World): string[] {
  const { store } = world;
  const context = newContext({ guid: world.mintGuid('F') });
  store.trace.note(say.load());
  touch(store, context);
  const keys = [...get(store, context, { owner })].map(([name, { value }]) => ({
    name,
    expiry: expiryOf(value),
  }));
  keys.sort((a, b) => a.expiry - b.expiry);
  const names = keys.map(({ name }) => name);
  if (keys.some(({ expiry }) => expiry > store.now)) return names;

  store.trace.note(say.make());
  for (const { name, expiry } of keys)
    if (expiry + keyLifetime < store.now) remove(store, context, name, { owner });
  const id = world
    .mintGuid('D')
    .toLowerCase()
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const name = store.labels.open(`key-${id}`);
  set(store, context, name, store.labels.open(keyXml(id, store.now)), { owner });
  return [...names, name];
}

/** The keys with which this process can read cookies. The last is the one that it encrypts with. */
export function keyRing(world: World, process: Process): string[] {
  if (!keepsRingInStore(world.store.study)) return ['elsewhere'];
  if (!process.ring || world.store.now - process.ring.loadedAt >= day)
    process.ring = { ids: load(world), loadedAt: world.store.now };
  return process.ring.ids;
}
