import { defineKey, standard } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { opaque } from '../values/decoders.ts';

export const userArea = defineKey({
  id: 'user-area',
  pattern: 'User_{SessionKey}',
  matches: /^User_.+$/s,
  aliasPrefix: 'User_name-',
  category: 'api',
  sensitivity: 'secret',
  since: '1.3.0.0',
  brokenOnRedis: true,
  symptoms: ['api-value-missing'],
  screenMessages: [screen.notFound()],
  phrases: 'userdata, api/sessions, セッション変数, session variable',
  texts: {
    title: { en: 'Sessions API value', ja: 'セッション API の値' },
    purpose: {
      en: "Any text that a customer's script stores. Both its name and its value may be secret. A server script's context.UserData is not the Sessions API: it lasts for one request, and is never stored.",
      ja: 'スクリプトが保存した任意の文字列です。キー名も値も、秘密情報を含むことがあります。サーバスクリプトの context.UserData はセッション API とは別のもので、1 回のリクエストの間だけ有効です。セッションには保存されません。',
    },
    scope: {
      en: 'Owned by the browser, or by the user with SavePerUser, for every page. Flagged UserArea.',
      ja: '所有者はブラウザで、SavePerUser を指定するとユーザになります。全ページで共通で、UserArea が付きます。',
    },
    writer: {
      en: 'Only the Sessions API writes, reads and deletes it. Ordinary screens do not load it.',
      ja: 'セッション API だけが書き込み、読み出し、削除を行います。通常の画面では読み込まれません。',
    },
    rdb: standard.browserOrUserRdb(),
    redis: {
      en: 'Written to the database but looked for in Redis, so the API can neither read nor delete it.',
      ja: 'データベースに書き込まれますが、読み出しは Redis から行われます。このため API では取得も削除もできません。',
    },
    trouble: {
      en: 'A script forgets its state, and the API answers 404.',
      ja: 'スクリプトが状態を引き継げず、API が 404 を返します。',
    },
  },
  decode: opaque,
});
