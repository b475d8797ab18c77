import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { amount, flag, json, optional, text, whole, type Values } from '../../../model/script-fields.ts';
import { isRecord } from '../../../model/script-reading.ts';
import { day } from '../../../model/wall-time.ts';
import type { Access } from '../../site/facts.ts';
import { isTypedValue, type TypedValue } from '../items.ts';
import { accessField, isNames } from './setup.ts';

const say = defineMessages('aspnet.field', {
  page: common.page,
  browser: common.browser,
  server: { en: 'Web server', ja: 'Web サーバ' },
  work: { en: 'Work (ms)', ja: '処理時間（ms）' },
  offset: { en: 'Starts after the step above began (ms)', ja: '前のステップの開始からの時間（ms）' },
  count: { en: 'Copies sent at once', ja: '同時に送る数' },
  read: { en: 'Reads', ja: '読み取り' },
  set: { en: 'Assigns', ja: '代入' },
  change: { en: 'Reads and changes', ja: '読み取って変更' },
  remove: { en: 'Removes', ja: '削除' },
  clear: { en: 'Calls Clear', ja: 'Clear を呼ぶ' },
  enumerate: { en: 'Loops over Session or its Keys', ja: 'Session や Keys を列挙する' },
  abandon: { en: 'Calls Abandon', ja: 'Abandon を呼ぶ' },
  staticObject: { en: 'Uses a static object', ja: '静的オブジェクトを使う' },
  throws: { en: 'Ends in an unhandled error', ja: '未処理の例外で終わる' },
  timeout: { en: 'Sets Timeout (minutes)', ja: 'Timeout の変更（分）' },
  id: { en: 'Sends this id', ja: '送信する ID' },
  linkFrom: { en: 'Follows a link from browser', ja: 'リンクのコピー元のブラウザ' },
  bareUrl: { en: 'Opens an address without an id', ja: 'ID を含まない URL を開く' },
});

export const requestLimit = 2000;

const isShort = (typed: string) => typed !== '' && typed.length <= 200;
const names = (label: typeof say.read) => optional(json(label(), ['cart', 'count'], isNames, 'names'));

export const valuesField = (label = say.set()) =>
  optional(
    json<Record<string, TypedValue>>(
      label,
      { count: 1, cart: { type: 'Cart', size: 4000 } },
      (raw) => isRecord(raw) && Object.values(raw).every(isTypedValue),
      'assignments',
    ),
  );

export const browserField = optional(text(say.browser(), 'A', isShort), 'A');
export const serverField = whole(say.server(), 1, 1, 1000);
export const offsetField = optional(amount(say.offset(), 0, day));

export const requestFields = {
  page: optional(text(say.page(), 'page.aspx', isShort), 'page.aspx'),
  access: optional(accessField),
  work: optional(amount(say.work(), 100, day), 100),
  offset: offsetField,
  count: optional(whole(say.count(), 3, 1, requestLimit), 1),
  read: names(say.read),
  change: names(say.change),
  set: valuesField(),
  remove: names(say.remove),
  clear: flag(say.clear()),
  enumerate: flag(say.enumerate()),
  abandon: flag(say.abandon()),
  staticObject: flag(say.staticObject()),
  throws: flag(say.throws()),
  timeout: optional(whole(say.timeout(), 60, 1, 525_600)),
  browser: browserField,
  server: optional(serverField, 1),
  id: optional(text(say.id(), 'abcdefghijklmnopqrstuvwx', isShort)),
  linkFrom: optional(text(say.linkFrom(), 'A', isShort)),
  bareUrl: flag(say.bareUrl()),
};

export type Asked = Values<typeof requestFields>;
/** With its access settled. */
export type Request = Asked & { access: Access };
