import { defineMessages } from '../../../model/message.ts';
import { blankable, choice, flag, json, optional, text, toggle } from '../../../model/script-fields.ts';
import { isObject, type JsonObject } from '../../catalog/values/json.ts';
import { modes } from '../../catalog/view/modes.ts';
import { saveViewType } from '../../context/directory.ts';
import { vocabulary } from '../../vocabulary.ts';
import type { Item } from '../item.ts';
import { loadContext } from '../pipeline/request.ts';
import { recordViewMode, useView } from '../pipeline/views.ts';
import { defineOperation, type Done } from '../script/operation.ts';
import { newContext } from '../store.ts';
import type { World } from '../world.ts';
import { client, node, siteId, userId } from './common-fields.ts';
import { itemsUrl, lacking, visit } from './visit.ts';

const own = defineMessages('op.list', {
  mode: { en: 'Screen', ja: '画面' },
  view: { en: 'View in the URL or selector', ja: 'URL またはセレクタのビュー' },
  search: vocabulary.search,
  own: vocabulary.own,
  column: { en: 'Column', ja: '項目' },
  value: { en: "Column's filter", ja: '項目のフィルタ' },
  sort: vocabulary.sortBy,
  trashbox: { en: 'In the trash box', ja: 'ごみ箱で操作する' },
  fails: { en: 'The query fails', ja: '検索に失敗する' },
  shows: { en: 'The list shows: {view}.', ja: '一覧の状態は「{view}」です。' },
});

function showing({ store: { labels } }: World, view: Item): Done {
  return { outcome: own.shows({ view: labels.decode(view).summary }), result: { view: labels.value(view) } };
}

export const openListOperation = defineOperation({
  op: 'open-list',
  group: 'people',
  title: { en: 'Open a list', ja: '一覧を開く' },
  help: {
    en: 'Reads the stored view and writes it back, even on a plain visit.',
    ja: '保存されたビューを読み込み、開いただけでも書き戻します。',
  },
  fields: {
    siteId,
    mode: optional(
      choice(own.mode(), Object.fromEntries([...modes].map(([name, say]) => [name, say()]))),
      'index',
    ),
    view: optional(json<JsonObject>(own.view(), { Own: true }, isObject)),
    ...client,
  },
  texts: {},
  run: (world, step) =>
    visit(world, step, itemsUrl(step.siteId, step.mode), 'page', (request) => {
      recordViewMode(world, request, request.siteId, step.mode);
      return showing(world, useView(world, request, { siteId: request.siteId, given: step.view }));
    }),
});

export const filterOperation = defineOperation({
  op: 'filter',
  group: 'people',
  title: { en: 'Set a filter or sort', ja: 'フィルタやソータを設定する' },
  help: {
    en: 'Changes the view of a list. An empty text clears that filter.',
    ja: '一覧のビューを変更します。空の文字列を指定すると、そのフィルタを解除します。',
  },
  fields: {
    siteId,
    search: blankable(optional(text(own.search(), 'invoice'))),
    own: optional(toggle(own.own())),
    column: optional(text(own.column(), 'Status')),
    value: optional(text(own.value(), '["100"]'), ''),
    sort: optional(text(own.sort(), 'UpdatedTime')),
    trashbox: flag(own.trashbox()),
    fails: flag(own.fails()),
    ...client,
  },
  texts: {},
  run: (world, step) =>
    visit(
      world,
      step,
      itemsUrl(step.siteId, step.trashbox ? 'trashboxgridrows' : 'gridrows'),
      'background',
      (request) => {
        const filters = {
          ...(step.search !== undefined && { Search: step.search }),
          ...(step.own !== undefined && { Own: step.own ? 'true' : '' }),
          ...(step.column && { [`_${step.column}`]: step.value }),
        };
        const form = { filters, sorters: step.sort ? { [step.sort]: 'asc' } : {} };
        return showing(world, useView(world, request, { siteId: request.siteId, form, fails: step.fails }));
      },
    ),
});

export const resetOperation = defineOperation({
  op: 'reset-filter',
  group: 'people',
  title: { en: 'Press Reset', ja: 'リセットを押す' },
  help: { en: 'Clears the filters of a list.', ja: '一覧のフィルタを解除します。' },
  fields: { siteId, ...client },
  texts: {},
  run: (world, step) =>
    visit(world, step, itemsUrl(step.siteId, 'gridrows'), 'background', (request) =>
      showing(world, useView(world, request, { siteId: request.siteId, form: { reset: true } })),
    ),
});

export const mcpOperation = defineOperation({
  op: 'mcp',
  group: 'people',
  title: { en: 'List records through MCP', ja: 'MCP でレコードを取得する' },
  help: {
    en: 'On 1.5.2.0 this writes a View without a page.',
    ja: '1.5.2.0 では、ページなしの View が書き込まれます。',
  },
  fields: { siteId, userId, node },
  texts: {
    wrote: {
      en: 'The call has an empty page, so its view is written for every page.',
      ja: 'ページが空のため、ビューはすべてのページ共通として書き込まれます。',
    },
    harmless: {
      en: 'Its view is written without a page, but to a throwaway GUID that no browser reads.',
      ja: 'ビューはページなしで書き込まれますが、使い捨ての GUID のため、どのブラウザにも影響しません。',
    },
    quiet: { en: 'Nothing is written.', ja: '何も書き込まれません。' },
  },
  run(world, step, say) {
    const missing = lacking(world, 'mcp');
    if (missing) return missing;
    const context = newContext({ guid: world.mintGuid('F'), page: '', api: true });
    const loaded = loadContext(world, context, world.process(step.node), () => step.userId);
    const readOnly = world.store.study.releaseHas('mcpWritesNoView');
    useView(world, loaded, { siteId: step.siteId, readOnly });
    const result = { status: 200 };
    if (!context.data.has('View')) return { outcome: say.quiet(), result };
    const perUser = world.site(step.siteId).saveViewType === saveViewType.user;
    return { outcome: perUser ? say.wrote() : say.harmless(), result, trouble: perUser };
  },
});
