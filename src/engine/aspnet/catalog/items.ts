import { common } from '../../../../resources/texts/common.ts';
import type { KeyArticle, OwnerArticle } from '../../model/catalog.ts';
import { defineMessages } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { ItemKind } from '../facts.ts';
import { article, type Topic } from './article.ts';

const say = defineMessages('aspnet.catalog.items', {
  category: { en: 'Items of a session', ja: 'セッションの項目' },
  scope: {
    en: 'One session of one application. Names ignore case.',
    ja: '1 つのアプリケーションの 1 つのセッション。名前の大文字と小文字は区別しません。',
  },
  coreScope: {
    en: 'One session. Names are case-sensitive.',
    ja: '1 つのセッション。名前の大文字と小文字を区別します。',
  },
  writer: {
    en: 'The site’s own code. A change is saved when a request whose access is True ends without an unhandled error.',
    ja: 'サイトのコードが読み書きします。変更は、アクセス設定が True のリクエストが未処理の例外なしで終わったときに保存されます。',
  },
  coreWriter: {
    en: 'The site’s own code. A request that sets or removes any item writes all of them back.',
    ja: 'サイトのコードが読み書きします。項目を 1 つでも設定または削除したリクエストは、すべての項目を書き戻します。',
  },
  rdb: {
    en: 'Until Session.Abandon, or until the SQL Agent job finds the row expired. Before that, a request revives an expired row.',
    ja: 'Session.Abandon が呼ばれるか、SQL Agent のジョブが期限切れの行を削除するまで。削除前にリクエストがあれば、期限切れの行も復活します。',
  },
  redis: {
    en: 'Until Session.Abandon, or until the timeout passes with no request and Redis drops the keys.',
    ja: 'Session.Abandon が呼ばれるか、リクエストがないままタイムアウトして Redis がキーを削除するまで。',
  },
  unstored: { en: 'The Redis provider does not store them.', ja: 'Redis プロバイダは保存しません。' },
  coreRdb: {
    en: 'Until IdleTimeout (20 minutes by default) passes with no request. An expired row is never served.',
    ja: 'リクエストがないまま IdleTimeout（既定は 20 分）が過ぎるまで。期限切れの行は読み取られません。',
  },
  coreRedis: {
    en: 'Until IdleTimeout passes with no request and Redis drops the key.',
    ja: 'リクエストがないまま IdleTimeout が過ぎ、Redis がキーを削除するまで。',
  },
  session: common.session,
  sessionPurpose: {
    en: 'One browser’s session. A standard id is 24 characters of a-z and 0-5, sent in the cookie ASP.NET_SessionId or in the URL. Whoever has the id has the session.',
    ja: '1 つのブラウザのセッションです。標準の ID は a～z と 0～5 からなる 24 文字で、Cookie（ASP.NET_SessionId）か URL で送られます。ID を知っていれば、誰でもそのセッションを使えます。',
  },
  core: { en: 'ASP.NET Core session', ja: 'ASP.NET Core のセッション' },
  corePurpose: {
    en: 'One browser’s session, under the cache key that the cookie .AspNetCore.Session carries encrypted. It is not the id that ISession.Id gives.',
    ja: '1 つのブラウザのセッションです。Cookie（.AspNetCore.Session）に暗号化して入っているキャッシュキーで保存されます。ISession.Id とは別の値です。',
  },
});

const lifetime = { rdb: say.rdb(), redis: say.redis() };
const coreLifetime = { rdb: say.coreRdb(), redis: say.coreRedis() };

const item = (kind: ItemKind, topic: Topic, own: Partial<KeyArticle> = {}) =>
  article(kind, topic, {
    ...{ category: say.category(), scope: say.scope(), writer: say.writer(), lifetime },
    ...{ holdsEntries: true, sensitivity: 'secret', ...own },
  });

export const itemArticles: KeyArticle[] = [
  item('primitive-item', {
    pattern: 'Session[name] = primitive',
    title: { en: 'Primitive item', ja: '基本型の項目' },
    purpose: {
      en: 'A string, number, date, Guid or null. It is written compactly, and reading it does not make the session dirty.',
      ja: '文字列、数値、日時、Guid、null です。小さく保存され、読むだけならセッションは書き戻されません。',
    },
    trouble: {
      en: 'A lost item reads as null, with no error until the code uses it.',
      ja: '失われた項目は null として読み取られ、コードがその値を使うまでエラーになりません。',
    },
    symptoms: ['session-lost', 'changes-lost'],
    errors: ['Object reference not set to an instance of an object.'],
  }),
  item('object-item', {
    pattern: 'Session[name] = object',
    title: { en: 'Serialized object', ja: 'シリアル化されたオブジェクト' },
    purpose: {
      en: 'Anything else, written by BinaryFormatter with its type and member names. Merely reading it makes the session dirty, so it is written back.',
      ja: '基本型以外の値で、BinaryFormatter が型名やメンバ名と一緒に書き込みます。読むだけで変更済みと見なされ、書き戻されます。',
    },
    trouble: {
      en: 'A large one slows each request of its session. Out of process, a type that is not serializable fails the save.',
      ja: '大きいと、そのセッションのリクエストがすべて遅くなります。プロセス外のモードでは、シリアル化できない型があると保存に失敗します。',
    },
    symptoms: ['requests-slow', 'database-grows', 'changes-lost'],
    errors: ['Unable to serialize the session state.'],
  }),
  item(
    'static-object',
    {
      pattern: '<object scope="Session">',
      title: common.staticObject,
      purpose: {
        en: 'Declared in Global.asax and created on first use. Until then only its type’s name is stored.',
        ja: 'Global.asax で宣言し、最初に使うときに生成されます。それまでは型名だけが保存されます。',
      },
      trouble: {
        en: 'Using one saves the whole session, changed or not.',
        ja: '使うと、変更の有無にかかわらずセッション全体が保存されます。',
      },
      symptoms: ['requests-slow'],
    },
    { lifetime: { ...lifetime, redis: say.unstored() } },
  ),
  item(
    'core-item',
    {
      pattern: 'ISession.Set(name, bytes)',
      title: { en: 'ASP.NET Core item', ja: 'ASP.NET Core の項目' },
      purpose: {
        en: 'Bytes with no type. SetString writes UTF-8 and SetInt32 four bytes, so any type shown is a guess.',
        ja: '型のないバイト列です。SetString は UTF-8、SetInt32 は 4 バイトで書き込むため、表示している型は推測です。',
      },
      trouble: {
        en: 'There are no locks. Of two requests that write at once, the later undoes the other’s changes.',
        ja: 'ロックはありません。2 つのリクエストが同時に書き込むと、後の保存が先の変更を消します。',
      },
      symptoms: ['changes-lost', 'session-lost'],
    },
    { scope: say.coreScope(), writer: say.coreWriter(), lifetime: coreLifetime },
  ),
];

export const ownerArticles: OwnerArticle[] = [
  {
    kind: plain('session'),
    pattern: plain('{SessionID}'),
    title: say.session(),
    purpose: say.sessionPurpose(),
    lifetime,
    sensitivity: 'secret',
  },
  {
    kind: plain('core-session'),
    pattern: plain('{CacheKey}'),
    title: say.core(),
    purpose: say.corePurpose(),
    lifetime: coreLifetime,
    sensitivity: 'secret',
  },
];
