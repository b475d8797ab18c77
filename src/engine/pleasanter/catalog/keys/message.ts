import { defineKey } from '../define-key.ts';
import { readableIf } from '../values/decoders.ts';
import { parseObject } from '../values/json.ts';
import {
  oneOf,
  personalIfVetted,
  propertyFields,
  readProperties,
  words,
  type Shapes,
} from '../values/properties.ts';
import { wording, decoded, unreadable } from '../values/wording.ts';

const shapes: Shapes = {
  Id: oneOf([
    'Created',
    'Updated',
    'Copied',
    'Moved',
    'Deleted',
    'BulkMoved',
    'BulkDeleted',
    'BulkRestored',
    'RestoredFromHistory',
    'PhysicalDeleted',
    'SitePackageImported',
    'TooManyCases',
    'TooManyColumnCases',
    'TooManyRowCases',
  ]),
  Text: words,
  Css: oneOf(['alert-success', 'alert-information', 'alert-warning', 'alert-error']),
};

export const message = defineKey({
  id: 'message',
  pattern: 'Message',
  category: 'browser',
  sensitivity: 'personal',
  since: '1.3.0.0',
  symptoms: ['message-missing', 'message-misplaced'],
  phrases: '作成しました, 削除しました, 完了メッセージ, confirmation',
  texts: {
    title: { en: 'Notice for the next screen', ja: '次の画面に表示するメッセージ' },
    purpose: {
      en: 'A notice, such as that a record was created, carried to the next screen.',
      ja: '「作成しました」などのメッセージを、次の画面に引き継ぎます。',
    },
    scope: {
      en: 'Owned by the browser, for every page. The only ReadOnce key.',
      ja: '所有者はブラウザです。全ページで共通です。唯一の ReadOnce のキーです。',
    },
    writer: {
      en: 'Written after a create, copy, move, delete, restore or site package import, and when a chart has too many rows. The next request removes it, shown or not.',
      ja: '作成、コピー、移動、削除、復元、サイトパッケージのインポートの後や、チャートの件数超過で書き込まれます。表示したかどうかにかかわらず、次のリクエストで削除されます。',
    },
    rdb: {
      en: "Until the browser's next request, other than an API call.",
      ja: 'そのブラウザの次のリクエストまで残ります。API の呼び出しでは消えません。',
    },
    redis: {
      en: 'Kept in a separate _readOnce hash until the next request, API calls included. Logout leaves it.',
      ja: '_readOnce のハッシュに保存され、API を含む次のリクエストで消えます。ログアウトでは消えません。',
    },
    trouble: {
      en: 'The notice is missing, or appears in another tab.',
      ja: 'メッセージが表示されなかったり、別のタブに表示されたりします。',
    },
  },
  derive: readableIf(parseObject),
  decode(text) {
    const notice = parseObject(text);
    if (!notice) return unreadable(text);
    const properties = readProperties(notice, shapes);
    const [name = wording.none(), value = wording.none()] = ['Id', 'Text'].map((property) =>
      properties.known.get(property),
    );
    return decoded(
      wording.pair({ name, value }),
      personalIfVetted(text, notice, properties),
      propertyFields(properties),
    );
  },
});
