import { defineMessages, just } from '../../../model/message.ts';
import { choice, optional, text } from '../../../model/script-fields.ts';
import { code, plain } from '../../../model/tagged.ts';
import { parseObject } from '../../catalog/values/json.ts';
import { criteriaOf } from '../../catalog/view/criteria.ts';
import { modes } from '../../catalog/view/modes.ts';
import { vocabulary } from '../../vocabulary.ts';
import { useView, viewModeOf } from '../pipeline/views.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { client, label, siteId } from './common-fields.ts';
import { itemsUrl, visit } from './visit.ts';

const own = defineMessages('op.record-field', {
  table: { en: 'Link table', ja: 'リンクテーブル' },
  sort: vocabulary.sortBy,
  kind: { en: 'Kind of request', ja: 'リクエストの種類' },
  page: { en: 'A whole page', ja: '画面の表示' },
  background: { en: 'Ajax, image or API', ja: 'Ajax、画像、API' },
});

const tableForm = /^(?:Issues|Results)_(?:Source|Destination)(\d{1,15})$/;
const table = text(own.table(), 'Results_Source7', (name) => tableForm.test(name));
const linkView = (name: string) => ({ key: `View_${name}`, siteId: Number(tableForm.exec(name)?.[1]) });

export const openRecordOperation = defineOperation({
  op: 'open-record',
  group: 'people',
  title: { en: 'Open a record', ja: 'レコードを開く' },
  help: {
    en: "Shows a waiting notice, and reads where Back leads and a link table's order.",
    ja: '表示待ちのメッセージを表示し、「戻る」の移動先とリンクテーブルの並び順を読み込みます。',
  },
  fields: { siteId, table: optional(table), ...client },
  texts: {
    opened: {
      en: 'The editor opens. Back leads to: {mode}.',
      ja: 'エディタが開きます。「戻る」の移動先は{mode}です。',
    },
    unsorted: {
      en: 'The editor opens. The link table is in its default order.',
      ja: 'エディタが開きます。リンクテーブルは既定の並び順です。',
    },
    linked: {
      en: 'The editor opens. The link table shows: {view}.',
      ja: 'エディタが開きます。リンクテーブルの状態は「{view}」です。',
    },
  },
  run: (world, step, say) =>
    visit(world, step, itemsUrl(step.siteId, 'edit'), 'page', (request) => {
      const { labels } = world.store;
      // The editor's previous and next records come from the list's view, which is written back.
      useView(world, request, { siteId: request.siteId });
      const stored = viewModeOf(world, request, request.siteId);
      const backTo = modes.has(stored) ? stored : 'index';
      const result = { backTo: plain(backTo) };
      if (step.table === undefined)
        return { outcome: say.opened({ mode: modes.get(backTo)?.() ?? just(code(backTo)) }), result };
      const view = useView(world, request, { ...linkView(step.table), readOnly: true });
      const isSorted = criteriaOf(parseObject(view.value) ?? {}).sorters.length > 0;
      return {
        outcome: isSorted ? say.linked({ view: labels.decode(view).summary }) : say.unsorted(),
        result: { ...result, view: labels.value(view) },
      };
    }),
});

export const sortLinkOperation = defineOperation({
  op: 'sort-link',
  group: 'people',
  title: { en: 'Sort a link table', ja: 'リンクテーブルを並べ替える' },
  help: {
    en: "Writes a view whose key holds “_”. The linked site's save type counts.",
    ja: '「_」を含むキーでビューを書き込みます。保存種別はリンク先のサイトの設定に従います。',
  },
  fields: { siteId, table, sort: optional(text(own.sort(), 'Title'), 'Title'), ...client },
  texts: { done: { en: 'The link table is sorted.', ja: 'リンクテーブルを並べ替えました。' } },
  run: (world, step, say) =>
    visit(world, step, itemsUrl(step.siteId, 'linktable'), 'background', (request) => {
      useView(world, request, {
        ...linkView(step.table),
        form: { sorters: { [step.sort]: 'asc' } },
      });
      return { outcome: say.done() };
    }),
});

export const saveRecordOperation = defineOperation({
  op: 'save-record',
  group: 'people',
  title: { en: 'Save a new record', ja: 'レコードを作成する' },
  help: {
    en: 'Leaves a ReadOnce notice for the next page.',
    ja: '次の画面で表示するメッセージを、ReadOnce で保存します。',
  },
  fields: { siteId, ...client },
  texts: {
    done: {
      en: 'The record is saved, and its notice waits for the next page.',
      ja: 'レコードを作成しました。メッセージは次の画面で表示される予定です。',
    },
  },
  run: (world, step, say) =>
    visit(world, step, itemsUrl(step.siteId, 'create'), 'background', ({ context }) => {
      const notice = JSON.stringify({ Id: 'Created', Text: '作成しました。', Css: 'alert-success' });
      set(world.store, context, 'Message', world.store.labels.open(notice), { readOnce: true });
      return { outcome: say.done() };
    }),
});

export const requestOperation = defineOperation({
  op: 'request',
  group: 'people',
  title: { en: 'Request any URL', ja: '任意の URL にアクセスする' },
  help: {
    en: "Only what every request does, as for another tab's Ajax call or a script's API call.",
    ja: '別タブの Ajax やスクリプトからの API 呼び出しのように、すべてのリクエストに共通する処理だけを行います。',
  },
  fields: {
    url: text(label.url(), '/api/items/5/get'),
    kind: optional(choice(own.kind(), { background: own.background(), page: own.page() }), 'background'),
    ...client,
  },
  texts: { done: { en: 'It runs on page {page}.', ja: 'ページ {page} で実行されます。' } },
  run: (world, step, say) =>
    visit(world, step, world.store.labels.open(step.url), step.kind, ({ context }) => {
      const page = world.store.labels.page(context.page ?? '');
      return { outcome: say.done({ page }), result: { page } };
    }),
});
