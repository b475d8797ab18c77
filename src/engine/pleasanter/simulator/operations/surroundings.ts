import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { day, hour, second } from '../../../model/wall-time.ts';
import { isObject, type JsonObject } from '../../catalog/values/json.ts';
import { saveViewType } from '../../context/directory.ts';
import { amount, choice, json, optional, toggle, whole } from '../../../model/script-fields.ts';
import { defineOperation, type Done } from '../script/operation.ts';
import type { World } from '../world.ts';
import { node, siteId, userId } from './common-fields.ts';

const own = defineMessages('op.world', {
  seconds: { en: 'Seconds', ja: '秒数' },
  nights: { en: 'Nights', ja: '日数' },
  saveType: common.saveType,
  session: common.session,
  user: common.user,
  none: common.notSaved,
  defaultView: { en: 'Default view', ja: '既定のビュー' },
  privileged: { en: 'Privileged', ja: '特権ユーザ' },
  disabled: { en: 'Disabled', ja: '無効' },
  waited: {
    en: 'It is now {time}.{count, plural, =0 {} one { One Redis field has expired.} other { # Redis fields have expired.}}',
    ja: '{time} になりました。{count, plural, =0 {} other {Redis のフィールド # 件が期限切れになりました。}}',
  },
  changed: {
    en: 'Changed. What is stored stays where it is.',
    ja: '変更しました。保存済みの値はそのまま残ります。',
  },
});

function wait({ store }: World, milliseconds: number): Done {
  const count = store.wait(Math.round(milliseconds)).length;
  return { outcome: own.waited({ time: store.study.clock.stamp(store.now), count }) };
}

/** Keeps the longest script within the calendar. */
const longestWait = 200 * day;

export const waitOperation = defineOperation({
  op: 'wait',
  group: 'world',
  title: { en: 'Wait', ja: '時間を進める' },
  help: {
    en: 'Moves the clock. Redis expires hashes; the database waits for a request.',
    ja: '時刻を進めます。Redis は期限切れのハッシュを消しますが、データベースの行は次のリクエストまで残ります。',
  },
  fields: { seconds: amount(own.seconds(), 3600, longestWait / second) },
  texts: {},
  run: (world, step) => wait(world, step.seconds * second),
});

export const nightOperation = defineOperation({
  op: 'night',
  group: 'world',
  title: { en: 'Wait a night', ja: '翌朝まで進める' },
  help: {
    en: 'Moves the clock to 9:00 on the next day, or a later one.',
    ja: '翌日（または指定した日数後）の 9:00 まで時刻を進めます。',
  },
  fields: { nights: optional(whole(own.nights(), 3, 1, longestWait / day), 1) },
  texts: {},
  run(world, step) {
    const { study, now } = world.store;
    const morning = (Math.floor(study.clock.toDatabase(now) / day) + step.nights) * day + 9 * hour;
    return wait(world, study.clock.fromDatabase(morning) - now);
  },
});

export const restartOperation = defineOperation({
  op: 'restart',
  group: 'world',
  title: { en: 'Restart Pleasanter', ja: 'プリザンターを再起動する' },
  help: {
    en: 'The process forgets its key ring and last clean-up, and up to 1.5.3.0 every GUID.',
    ja: 'メモリ上のデータ保護キーと、削除処理を実行した日の記録が消えます。1.5.3.0 以前は、すべてのブラウザの GUID も消えます。',
  },
  fields: { node: optional(node) },
  texts: {
    kept: {
      en: 'Restarted. Browsers keep their GUIDs, which are in cookies.',
      ja: '再起動しました。GUID は Cookie にあるため変わりません。',
    },
    lost: {
      en: 'Restarted. Every browser will get a new GUID; their values stay behind.',
      ja: '再起動しました。各ブラウザには新しい GUID が発行され、元の GUID の保存値は参照されなくなります。',
    },
  },
  run(world, step, say) {
    world.restart(step.node);
    return { outcome: world.store.study.releaseHas('guidCookie') ? say.kept() : say.lost() };
  },
});

export const siteOperation = defineOperation({
  op: 'configure-site',
  group: 'world',
  title: { en: "Change a site's view settings", ja: 'サイトのビューの設定を変える' },
  help: {
    en: 'Sets where views are saved, and the default view.',
    ja: 'ビューの保存種別と、既定のビューを設定します。',
  },
  fields: {
    siteId,
    saveType: optional(
      choice(own.saveType(), { user: own.user(), session: own.session(), none: own.none() }),
    ),
    defaultView: optional(json<JsonObject>(own.defaultView(), { Incomplete: true }, isObject)),
  },
  texts: {},
  run(world, step) {
    const site = world.site(step.siteId);
    if (step.saveType) site.saveViewType = saveViewType[step.saveType];
    if (step.defaultView) site.defaultView = world.store.labels.open(JSON.stringify(step.defaultView));
    return { outcome: own.changed() };
  },
});

export const userOperation = defineOperation({
  op: 'configure-user',
  group: 'world',
  title: { en: 'Change a user', ja: 'ユーザの設定を変える' },
  help: {
    en: 'Makes a user privileged, or disables them.',
    ja: 'ユーザを特権ユーザにする、または無効にします。',
  },
  fields: {
    userId,
    privileged: optional(toggle(own.privileged())),
    disabled: optional(toggle(own.disabled())),
  },
  texts: {},
  run(world, step) {
    const user = world.user(step.userId);
    user.privileged = step.privileged ?? user.privileged;
    user.disabled = step.disabled ?? user.disabled;
    return { outcome: own.changed() };
  },
});
