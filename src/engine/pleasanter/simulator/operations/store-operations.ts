import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { pageOfRoute, routeOf } from '../../route.ts';
import { cleanUp } from '../clean-up.ts';
import { get } from '../get.ts';
import { abandon, remove } from '../remove.ts';
import {
  blankable,
  carriedOn,
  flag,
  nullable,
  optional,
  suggesting,
  text,
} from '../../../model/script-fields.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { newContext } from '../store.ts';
import type { World } from '../world.ts';
import { label, node, userId } from './common-fields.ts';

const own = defineMessages('op.store-field', {
  guid: { en: 'Default GUID', ja: '既定の GUID' },
  page: common.page,
  api: { en: 'API request', ja: 'API リクエスト' },
  value: common.value,
  byPage: { en: 'For this page', ja: 'ページ単位' },
  readOnce: { en: 'ReadOnce', ja: 'ReadOnce' },
  userArea: { en: 'UserArea', ja: 'UserArea' },
  includeUserArea: { en: 'Include UserArea', ja: 'UserArea を含める' },
});

const owner = suggesting('owner', optional(text(label.owner(), '@2')));
const key = suggesting('key', text(label.key(), 'View'));
const ownerIn = (world: World, name: string | undefined) =>
  name === undefined ? undefined : world.resolve('owners', name);

export const contextOperation = defineOperation({
  op: 'context',
  group: 'store',
  title: { en: 'Begin a request', ja: 'リクエストの開始' },
  help: {
    en: 'Sets the GUID, page and user for the operations after it. Loads nothing. With no GUID given, the one before is kept, as in one browser.',
    ja: '以降の操作で使う GUID、ページ、ユーザを決めます。読み込みは行いません。GUID を空欄にすると、同じブラウザとして直前の GUID を引き継ぎます。',
  },
  fields: {
    guid: suggesting('owner', optional(text(own.guid(), 'AAAAAAAA111111111111111111111111'))),
    page: carriedOn(blankable(nullable(optional(text(own.page(), 'items/5'))))),
    url: optional(text(label.url(), '/items/5/index')),
    userId: optional(userId, 0),
    api: flag(own.api()),
  },
  texts: {
    paged: {
      en: 'The GUID is {guid}, and the page is {page}.',
      ja: 'GUID は {guid}、ページは {page} です。',
    },
    empty: {
      en: 'The GUID is {guid}, and the page is empty, as for an MCP call.',
      ja: 'GUID は {guid} で、ページは空です（MCP の呼び出しと同じ状態）。',
    },
    pageless: {
      en: 'The GUID is {guid}, and there is no page.',
      ja: 'GUID は {guid} で、ページはありません。',
    },
  },
  run(world, step, say) {
    const { labels, study } = world.store;
    const given = typeof step.page === 'string' ? world.resolve('pages', step.page) : null;
    const page = step.url === undefined ? given : labels.open(pageOfRoute(routeOf(step.url), study));
    world.context = newContext({
      guid: ownerIn(world, step.guid) ?? world.context.guid,
      page,
      userId: step.userId,
      api: step.api,
    });
    const guid = labels.owner(world.context.guid);
    if (!page) return { outcome: (page === null ? say.pageless : say.empty)({ guid }) };
    return {
      outcome: say.paged({ guid, page: labels.page(page) }),
      result: step.url === undefined ? {} : { page: labels.page(page) },
    };
  },
});

export const getOperation = defineOperation({
  op: 'get',
  group: 'store',
  title: { en: 'Get', ja: 'Get（読み込み）' },
  help: {
    en: "Reads one owner's values for this page, and deletes its ReadOnce values.",
    ja: '所有者の値のうち、このページのものを読み込み、ReadOnce の値を削除します。',
  },
  fields: { owner, includeUserArea: flag(own.includeUserArea()) },
  texts: {
    some: { en: 'Returns {keys}.', ja: '{keys} が返ります。' },
    none: { en: 'Returns nothing.', ja: '何も返りません。' },
  },
  run(world, step, say) {
    const { labels } = world.store;
    const found = [...get(world.store, world.context, { ...step, owner: ownerIn(world, step.owner) })].sort(
      ([a], [b]) => (a < b ? -1 : 1),
    );
    // A key that Redis cut from a longer one is as open as that one is.
    for (const [name, item] of found) if (labels.key(item.key).tag === 'shown') labels.open(name);
    return {
      outcome:
        found.length > 0
          ? say.some({ keys: found.slice(0, 20).map(([name]) => labels.key(name)) })
          : say.none(),
      result: { values: found.map(([name, item]) => [labels.key(name), labels.value(item)]) },
    };
  },
});

export const setOperation = defineOperation({
  op: 'set',
  group: 'store',
  title: { en: 'Set', ja: 'Set（書き込み）' },
  help: {
    en: 'Writes a value. With null it is a Remove on the default GUID.',
    ja: '値を書き込みます。null の場合は、既定の GUID に対する Remove になります。',
  },
  fields: {
    key,
    value: nullable(text(own.value(), 'a')),
    page: flag(own.byPage()),
    readOnce: flag(own.readOnce()),
    userArea: flag(own.userArea()),
    owner,
  },
  texts: {
    written: {
      en: 'Written to {store, select, redis {Redis} other {the database}}.',
      ja: '{store, select, redis {Redis } other {データベース}}に書き込みます。',
    },
    removed: { en: 'Removed from the database.', ja: 'データベースから削除します。' },
  },
  run(world, step, say) {
    const { store, context } = world;
    const value = step.value === null ? null : store.labels.typed(step.value);
    set(store, context, world.resolve('keys', step.key), value, {
      ...step,
      owner: ownerIn(world, step.owner),
    });
    return {
      outcome:
        value === null
          ? say.removed()
          : say.written({ store: plain(step.userArea ? 'rdb' : store.study.backend) }),
    };
  },
});

export const removeOperation = defineOperation({
  op: 'remove',
  group: 'store',
  title: { en: 'Remove', ja: 'Remove（削除）' },
  help: {
    en: 'Deletes rows by owner and key. Never touches Redis.',
    ja: '所有者とキーが一致する行を削除します。Redis は操作しません。',
  },
  fields: { key, page: flag(own.byPage()), owner },
  texts: {
    done: { en: 'Matching rows are deleted.', ja: '一致する行を削除します。' },
    missed: { en: 'The value stays in Redis.', ja: 'Redis の値は削除されずに残ります。' },
  },
  run(world, step, say) {
    remove(world.store, world.context, world.resolve('keys', step.key), {
      page: step.page,
      owner: ownerIn(world, step.owner),
    });
    return { outcome: world.store.trace.tone === 'trouble' ? say.missed() : say.done() };
  },
});

export const abandonOperation = defineOperation({
  op: 'abandon',
  group: 'store',
  title: { en: 'Abandon', ja: 'Abandon（破棄）' },
  help: {
    en: 'Deletes all that the default GUID owns, as a logout does.',
    ja: 'ログアウト時と同じく、既定の GUID の値をすべて削除します。',
  },
  fields: {},
  texts: { done: { en: "The GUID's values are deleted.", ja: 'この GUID の値を削除します。' } },
  run(world, _, say) {
    abandon(world.store, world.context);
    return { outcome: say.done() };
  },
});

export const cleanUpOperation = defineOperation({
  op: 'cleanup',
  group: 'store',
  title: { en: 'Daily clean-up', ja: '日次の削除処理' },
  help: {
    en: 'Deletes old rows, unless this process has done so today.',
    ja: 'このプロセスで当日未実行であれば、古い行を削除します。',
  },
  fields: { node },
  texts: {
    ran: {
      en: 'It runs, and deletes the rows older than RetentionPeriod.',
      ja: '実行され、RetentionPeriod より古い行を削除します。',
    },
    skipped: { en: 'It has run today already.', ja: '本日は実行済みのため、何もしません。' },
  },
  run: (world, step, say) => ({
    outcome: cleanUp(world.store, world.process(step.node)) ? say.ran() : say.skipped(),
  }),
});
