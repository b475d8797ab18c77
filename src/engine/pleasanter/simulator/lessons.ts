import { defineMessage, type Text } from '../../model/message.ts';
import type { Lesson } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import { vocabulary } from '../vocabulary.ts';

function lesson(id: string, title: Text, story: Text, steps: object[], setup: object = {}): Lesson {
  const script = {
    start: '2026-10-09T09:00:00',
    zone: 'Asia/Tokyo',
    retentionMinutes: 1440,
    pleasanter: '1.5.3.0',
    ...setup,
    steps,
  };
  return {
    id: plain(id),
    title: defineMessage(`lesson.${id}.title`, title)(),
    story: defineMessage(`lesson.${id}.story`, story)(),
    script: plain(JSON.stringify(script)),
  };
}

const login = { op: 'login', userId: 2 };
const openList = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, own: true };
const perUser = { op: 'configure-site', siteId: 5, saveType: 'user' };
const context = { op: 'context', guid: 'AAAAAAAA111111111111111111111111', page: 'items/5', userId: 2 };

export const lessons: Lesson[] = [
  lesson(
    'read-once',
    { en: 'ReadOnce', ja: 'ReadOnce' },
    {
      en: 'A notice is deleted by the next Get. An API call in between spares it in the database, but uses it up in Redis.',
      ja: 'メッセージは、次にセッションを読み込んだ時点で削除されます。表示の前に API の呼び出しが入った場合、データベースでは残りますが、Redis では消えます。',
    },
    [
      login,
      { op: 'save-record', siteId: 5 },
      { op: 'request', url: '/api/items/5/get' },
      { op: 'open-record', siteId: 5 },
    ],
  ),
  lesson(
    'field-split',
    { en: 'The field split', ja: 'フィールド名の分割' },
    {
      en: 'Redis fields are cut at each “_”, so a key that holds one never comes back.',
      ja: 'Redis のフィールド名は「_」で分割されるため、「_」を含むキーは読み出せません。',
    },
    [
      context,
      { op: 'set', key: 'View', value: '{"Id":0,"Own":true}', page: true },
      {
        op: 'set',
        key: 'View_Results_Source7',
        value: '{"Id":0,"ColumnSorterHash":{"Title":"asc"}}',
        page: true,
      },
      { op: 'set', key: 'TempFile_AB12AB12AB12AB12AB12AB12AB12AB12', value: '' },
      { op: 'get' },
    ],
  ),
  {
    setUp: 1,
    ...lesson(
      'user-area',
      { en: 'UserArea', ja: 'UserArea' },
      {
        en: 'The Sessions API always writes to the database. Under Redis it then reads from Redis, and answers 404.',
        ja: 'セッション API は常にデータベースへ書き込みます。Redis を使う場合は Redis から読むため、404 になります。',
      },
      [
        login,
        { op: 'api', browser: 'A', action: 'set', body: { SessionKey: 'cart', SessionValue: 'A-100' } },
        { op: 'api', browser: 'A', action: 'get', body: { SessionKey: 'cart' } },
      ],
    ),
  },
  lesson(
    'duplicate-key',
    vocabulary.duplicateKey,
    {
      en: 'On 1.5.2.0 an MCP call leaves a View without a page. That table then fails, even after a new login.',
      ja: '1.5.2.0 では MCP の呼び出しがページなしの View を保存します。それ以降、そのテーブルは、ログインし直してもエラーになります。',
    },
    [
      perUser,
      login,
      filter,
      { op: 'mcp', siteId: 5, userId: 2 },
      openList,
      { op: 'logout' },
      login,
      openList,
    ],
    { pleasanter: '1.5.2.0' },
  ),
  lesson(
    'locks',
    { en: 'Locks', ja: '排他ロック' },
    {
      en: 'A lock holds for 120 seconds in the database. In Redis it is written but never read, so jobs overlap.',
      ja: 'データベースではロックが 120 秒間有効です。Redis では書き込まれるだけで読まれないため、処理が同時に動きます。',
    },
    [
      context,
      { op: 'lock', job: 'Import', siteId: 5 },
      { op: 'wait', seconds: 60 },
      { op: 'lock', job: 'BulkUpdate', siteId: 5 },
      { op: 'wait', seconds: 130 },
      { op: 'lock', job: 'BulkDelete', siteId: 5 },
      { op: 'unlock', job: 'Import' },
    ],
  ),
  lesson(
    'expiry',
    { en: 'Expiry', ja: '有効期限' },
    {
      en: "A user's own filter outlasts the weekend in the database, but not in Redis.",
      ja: 'ユーザ単位のフィルタは、データベースでは週明けも残りますが、Redis では消えます。',
    },
    [perUser, login, filter, { op: 'night', nights: 3 }, openList, login, openList],
  ),
  lesson(
    'rotation',
    { en: 'Login rotation', ja: 'ログイン時の GUID の更新' },
    {
      en: 'From 1.5.4.0 the GUID is in a cookie. A filter survives a restart, and moves to a new GUID at each login.',
      ja: '1.5.4.0 以降は GUID が Cookie にあります。フィルタは再起動後も残り、ログインのたびに新しい GUID へ引き継がれます。',
    },
    [login, filter, { op: 'restart' }, openList, login, openList],
    { pleasanter: '1.5.9.0' },
  ),
];
